import type { Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Meter } from '../../ui/Meter.js';
import { count } from '../../ui/words.js';
import { owns } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { Section } from './Section.js';

/** A planet's project and the queue behind it. */
export function Construction({ planet }: { planet: Planet }) {
  const { session, galaxy, secrecy, canOrder } = useGalaxy();
  const { project, queue, queueBlockedBy } = planet;
  const mayBeHidden = secrecy !== 'open' && !owns(galaxy.you, planet);

  const cancel = ({ id: buildId, item }: { id: string; item: string }) =>
    canOrder &&
    owns(galaxy.you, planet) && (
      <Button
        icon="close"
        label={`Cancel ${session.nameOf(item)}`}
        look="quiet"
        action={() => session.order({ type: 'cancel', planetId: planet.id, buildId })}
      />
    );

  return (
    <Section title="Construction">
      {!project && queue.length === 0 && (
        <small>{mayBeHidden ? 'Nothing that you know of.' : 'Nothing is being built.'}</small>
      )}
      <ol className="builds">
        {project && (
          <li key={project.id}>
            <b>{session.nameOf(project.item)}</b>
            <Meter share={project.progress} label={session.nameOf(project.item)} />
            <small>{project.stalled ? 'stalled' : count(project.cyclesLeft ?? 0, 'cycle')}</small>
            {cancel(project)}
          </li>
        )}
        {queue.map((build, place) => (
          <li key={build.id}>
            {session.nameOf(build.item)}
            <small>{queueBlockedBy && place === 0 ? 'blocked' : 'queued'}</small>
            {cancel(build)}
          </li>
        ))}
      </ol>
      {queueBlockedBy && (
        <p className="error-message">The queue is blocked. {queueBlockedBy.detail}</p>
      )}
      {project?.stalled && (
        <p className="error-message">
          Work has stopped{' '}
          {project.cyclesLeft === null ? 'for want of a factory' : 'until the shortage ends'}.
        </p>
      )}
    </Section>
  );
}
