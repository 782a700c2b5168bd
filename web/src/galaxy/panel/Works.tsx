import type { Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Meter } from '../../ui/Meter.js';
import { attempt } from '../../ui/notices.js';
import { count } from '../../ui/words.js';
import { owns } from '../facts.js';
import { useBridge } from '../useBridge.js';
import { Section } from './Section.js';

/** A planet's project and the queue behind it. */
export function Works({ planet }: { planet: Planet }) {
  const { table, galaxy, commanding } = useBridge();
  const { project, queue } = planet;

  const cancel = ({ id: buildId, item }: { id: string; item: string }) =>
    commanding &&
    owns(galaxy.you, planet) && (
      <Button
        icon="close"
        label={`Cancel ${table.nameOf(item)}`}
        look="quiet"
        onClick={() => attempt(table.order({ type: 'cancel', planetId: planet.id, buildId }))}
      />
    );

  return (
    <Section title="Construction">
      {!project && queue.length === 0 && <small>Nothing is being built.</small>}
      <ol className="works">
        {project && (
          <li key={project.id}>
            <b>{table.nameOf(project.item)}</b>
            <Meter share={project.progress} label={table.nameOf(project.item)} />
            <small>{project.stalled ? 'stalled' : count(project.cyclesLeft ?? 0, 'cycle')}</small>
            {cancel(project)}
          </li>
        )}
        {queue.map((build) => (
          <li key={build.id}>
            {table.nameOf(build.item)}
            <small>queued</small>
            {cancel(build)}
          </li>
        ))}
      </ol>
    </Section>
  );
}
