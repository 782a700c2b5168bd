import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import { navigate } from '../app/routes.js';
import { Choice, TextField } from '../ui/fields.js';
import { Form } from '../ui/Form.js';
import { ClockFields, clockOf, USUAL_PACE } from './ClockFields.js';
import { SeedField } from './SeedField.js';
import { ShapeFields, USUAL_SHAPE } from './ShapeFields.js';
import { Shell } from './Shell.js';

const OPPONENTS = [
  { value: 'easy', label: 'Easy', about: 'The computer leaves you time to learn.' },
  { value: 'normal', label: 'Normal', about: 'The computer expands, defends and attacks.' },
  { value: 'hard', label: 'Hard', about: 'The computer at its best, with no extra materials.' },
  { value: 'player', label: 'A friend', about: 'You get a link to invite one with.' },
] as const;

export function NewGalaxy() {
  const [shape, setShape] = useState(USUAL_SHAPE);
  const [rival, setRival] = useState<(typeof OPPONENTS)[number]['value']>('normal');
  const [pace, setPace] = useState(USUAL_PACE);
  const [name, setName] = useState('');
  const [seed, setSeed] = useState<number>();
  const [maxCycles, setMaxCycles] = useState('');
  const [timeout, setTurnTimeout] = useState('');
  const takesTurns = rival === 'player' && pace.mode === 'lockstep';

  async function start() {
    const { id } = await bodyOf(
      api.POST('/v1/galaxies', {
        body: {
          ...shape,
          seed,
          name: name || undefined,
          maxCycles: Number(maxCycles) || undefined,
          opponent: rival === 'player' ? { kind: rival } : { kind: 'computer', level: rival },
          clock: takesTurns
            ? { mode: 'lockstep', turnTimeoutSeconds: Number(timeout) || undefined }
            : clockOf(pace, rival !== 'player'),
        },
      }),
    );
    navigate({ page: 'galaxy', id });
  }

  return (
    <Shell title="New galaxy" lead="Shape the stars and choose an enemy, or start as it is.">
      <Form submit="Start the war" action={start}>
        <div className="columns">
          <div className="card stack">
            <h2 className="eyebrow">The stars</h2>
            <ShapeFields shape={shape} onChange={setShape} />
          </div>
          <div className="card stack">
            <h2 className="eyebrow">The war</h2>
            <Choice label="Opponent" options={OPPONENTS} value={rival} onChange={setRival} />
            <ClockFields pace={pace} onChange={setPace} />
            {takesTurns && (
              <TextField
                label="Seconds allowed for a turn"
                type="number"
                min={1}
                placeholder="No limit"
                value={timeout}
                onChange={setTurnTimeout}
              />
            )}
            <TextField label="Name" placeholder="Optional" value={name} onChange={setName} />
            <div className="columns">
              <SeedField value={seed} onChange={setSeed} />
              <TextField
                label="A draw at cycle"
                type="number"
                min={1}
                placeholder="20000"
                value={maxCycles}
                onChange={setMaxCycles}
              />
            </div>
          </div>
        </div>
      </Form>
    </Shell>
  );
}
