import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import type { GalaxySummary, Stage } from '../../api/types.js';
import { hrefOf } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import { Icon } from '../../ui/Icon.js';
import { count, figure } from '../../ui/words.js';
import { ClockFields, clockOf, DEFAULT_PACE } from './ClockFields.js';
import { Layout } from '../../launcher/Layout.js';

/** The stages, each with its newest unfinished war if there is one. */
async function readCampaign() {
  const query = { status: 'playing', limit: 500 } as const;
  const [{ stages }, { items }] = await Promise.all([
    bodyOf(api.GET('/v1/campaign')),
    bodyOf(api.GET('/v1/galaxies', { params: { query } })),
  ]);
  return stages.map((stage) => ({ stage, war: items.find((war) => war.stage === stage.id) }));
}

export function Campaign() {
  const [chosen, choose] = useState<Stage | null>(null);
  const { data, error } = useQuery({ queryKey: ['campaign'], queryFn: readCampaign });
  return (
    <Layout title="Campaign" lead="Each galaxy is a stage. Win one to open the next.">
      <ErrorMessage error={error} />
      <ol className="stages">
        {data?.map(({ stage, war }, index) => (
          <li
            key={stage.id}
            className={`card stack ${stage.won ? '' : stage.unlocked ? 'next' : 'locked'}`}
          >
            <div className="row spread">
              <span className="stage-number">{String(index + 1).padStart(2, '0')}</span>
              {stage.won ? (
                <span className="tag">Won</span>
              ) : (
                <small>
                  {count(stage.systems, 'system')} · {stage.level}
                </small>
              )}
            </div>
            <h2>{stage.name}</h2>
            <p className="dim">{stage.description}</p>
            {stage.unlocked ? (
              <StageButtons stage={stage} war={war} onStart={() => choose(stage)} />
            ) : (
              <small>
                <Icon name="lock" /> Win stage {index} first
              </small>
            )}
          </li>
        ))}
      </ol>
      {chosen && <Briefing stage={chosen} onClose={() => choose(null)} />}
    </Layout>
  );
}

interface StageProps {
  stage: Stage;
  war: GalaxySummary | undefined;
  onStart: () => void;
}

function StageButtons({ stage, war, onStart }: StageProps) {
  if (!war) {
    return (
      <Button
        look={stage.won ? undefined : 'primary'}
        label={`Play ${stage.name}`}
        onClick={onStart}
      >
        Play
      </Button>
    );
  }
  return (
    <>
      <a className="button primary" href={hrefOf({ page: 'game', kind: 'galaxies', id: war.id })}>
        Continue at cycle {figure(war.cycle)}
      </a>
      <Button label={`Start again: ${stage.name}`} onClick={onStart}>
        Start again
      </Button>
    </>
  );
}

function Briefing({ stage, onClose }: { stage: Stage; onClose: () => void }) {
  const [pace, setPace] = useState(DEFAULT_PACE);
  const openResult = useOpenResult();

  async function start() {
    const body = { stage: stage.id, clock: clockOf(pace, 'computer') };
    const { id } = await bodyOf(api.POST('/v1/galaxies', { body }));
    openResult({ page: 'game', kind: 'galaxies', id });
  }

  return (
    <Dialog title={stage.name} onClose={onClose}>
      <Form submit="Start the war" action={start}>
        <p>{stage.description}</p>
        <ClockFields pace={pace} rival="computer" onChange={setPace} />
      </Form>
    </Dialog>
  );
}
