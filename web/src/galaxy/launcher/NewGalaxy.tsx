import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { VISIBILITIES } from '../settings.js';
import { Choice, NumberField, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { ClockFields, clockOf, DEFAULT_PACE } from './ClockFields.js';
import { Layout } from '../../launcher/Layout.js';
import { SeedField } from '../../launcher/SeedField.js';
import { DEFAULT_SHAPE, ShapeFields } from './ShapeFields.js';

const OPPONENTS = [
  { value: 'easy', label: 'Easy', about: 'The computer leaves you time to learn.' },
  { value: 'normal', label: 'Normal', about: 'The computer expands, defends and attacks.' },
  { value: 'hard', label: 'Hard', about: 'The computer is quick, and takes weakly held colonies.' },
  { value: 'master', label: 'Master', about: 'The computer at its best, with no extra materials.' },
  { value: 'player', label: 'A friend', about: 'You get a link to invite one with.' },
] as const;

export function NewGalaxy() {
  const [shape, setShape] = useState(DEFAULT_SHAPE);
  const [level, setLevel] = useState<(typeof OPPONENTS)[number]['value']>('normal');
  const [pace, setPace] = useState(DEFAULT_PACE);
  const [visibility, setVisibility] = useState('open');
  const [name, setName] = useState('');
  const [seed, setSeed] = useState<number>();
  const [maxCycles, setMaxCycles] = useState<number>();
  const openResult = useOpenResult();
  const rival = level === 'player' ? 'friend' : 'computer';

  async function start() {
    const { id } = await bodyOf(
      api.POST('/v1/galaxies', {
        body: {
          ...shape,
          seed,
          maxCycles,
          visibility,
          name: name || undefined,
          opponent: level === 'player' ? { kind: level } : { kind: 'computer', level },
          clock: clockOf(pace, rival),
        },
      }),
    );
    openResult({ page: 'game', kind: 'galaxies', id });
  }

  return (
    <Layout title="New galaxy" lead="Shape the stars and choose an enemy, or start as it is.">
      <Form submit="Start the war" action={start}>
        <div className="columns">
          <div className="card stack">
            <h2 className="eyebrow">The war</h2>
            <Choice label="Opponent" options={OPPONENTS} value={level} onChange={setLevel} />
            <ClockFields pace={pace} rival={rival} onChange={setPace} />
            <Choice
              label="Secrecy"
              options={VISIBILITIES}
              value={visibility}
              onChange={setVisibility}
            />
            {rival === 'friend' && visibility !== 'open' && (
              <small>
                Until this war ends, it cannot be exported or played on from its replay.
              </small>
            )}
          </div>
          <div className="card stack">
            <h2 className="eyebrow">The stars</h2>
            <ShapeFields shape={shape} onChange={setShape} />
            <hr />
            <TextField label="Name" placeholder="Optional" value={name} onChange={setName} />
            <div className="columns">
              <SeedField value={seed} onChange={setSeed} />
              <NumberField
                label="Output decides at cycle"
                min={1}
                placeholder="20000"
                value={maxCycles}
                onChange={setMaxCycles}
              />
            </div>
          </div>
        </div>
      </Form>
    </Layout>
  );
}
