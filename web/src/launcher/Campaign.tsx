import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import type { Stage } from '../api/types.js';
import { navigate } from '../app/routes.js';
import { Button } from '../ui/Button.js';
import { Complaint } from '../ui/Complaint.js';
import { Dialog } from '../ui/Dialog.js';
import { Form } from '../ui/Form.js';
import { Icon } from '../ui/Icon.js';
import { count } from '../ui/words.js';
import { ClockFields, clockOf, USUAL_PACE } from './ClockFields.js';
import { Shell } from './Shell.js';

export function Campaign() {
  const [chosen, choose] = useState<Stage | null>(null);
  const { data, error } = useQuery({
    queryKey: ['campaign'],
    queryFn: () => bodyOf(api.GET('/v1/campaign')),
    gcTime: 0,
  });
  return (
    <Shell title="Campaign" lead="Each galaxy is a stage. Win one to open the next.">
      <Complaint error={error} />
      <ol className="stages">
        {data?.stages.map((stage, index) => (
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
              <Button
                look={stage.won ? undefined : 'primary'}
                label={`Play ${stage.name}`}
                onClick={() => choose(stage)}
              >
                Play
              </Button>
            ) : (
              <small>
                <Icon name="lock" /> Win stage {index} first
              </small>
            )}
          </li>
        ))}
      </ol>
      {chosen && <Briefing stage={chosen} onClose={() => choose(null)} />}
    </Shell>
  );
}

function Briefing({ stage, onClose }: { stage: Stage; onClose: () => void }) {
  const [pace, setPace] = useState(USUAL_PACE);

  async function start() {
    const body = { stage: stage.id, clock: clockOf(pace, true) };
    const { id } = await bodyOf(api.POST('/v1/galaxies', { body }));
    navigate({ page: 'galaxy', id });
  }

  return (
    <Dialog title={stage.name} onClose={onClose}>
      <Form submit="Start the war" action={start}>
        <p>{stage.description}</p>
        <ClockFields pace={pace} onChange={setPace} />
      </Form>
    </Dialog>
  );
}
