import { blockedQueues, queueBlocked } from '../blocked-queues.js';
import type { EventOf, GalaxyEvent } from '../events.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { outlookOf } from '../outlook.js';

/** A faction is warned each time its capital's loyalty sinks to a multiple of this. */
const WARNING_STEP_PERCENT = 10;

/** G38: reports dangers that the cycle has brought. This step changes no state. */
export function warnings(galaxy: Galaxy, events: GalaxyEvent[]): void {
  if (events.some(leavesQueue)) warnOfBlockedQueues(galaxy, events);
  const { red, blue } = galaxy.capitals;
  if (red.aid.blue) warnOfSinkingCapital(galaxy, 'red', events);
  if (blue.aid.red) warnOfSinkingCapital(galaxy, 'blue', events);
}

function leavesQueue(event: GalaxyEvent): event is EventOf<'build-completed'> {
  return event.type === 'build-completed' && !event.idle;
}

/** A queue counts as blocked once its planet is idle, so this looks where a project has just ended. */
function warnOfBlockedQueues(galaxy: Galaxy, events: GalaxyEvent[]): void {
  const planetIds = events.filter(leavesQueue).map(({ planetId }) => planetId);
  const blocked = blockedQueues(galaxy).filter(({ planet }) => planetIds.includes(planet.id));
  events.push(...blocked.map(queueBlocked));
}

function warnOfSinkingCapital(galaxy: Galaxy, faction: Faction, events: GalaxyEvent[]): void {
  const capital = galaxy.capitals[faction];
  const loss = capital.redUnitsMoved * (faction === 'red' ? -1 : 1);
  if (loss <= 0 || capital.owner !== faction) return;

  const { loyalty } = capital;
  const step = WARNING_STEP_PERCENT * loyalty.unitsPerPercent;
  const units = loyalty.unitsOf(faction);
  const unitsBefore = Math.min(loyalty.totalUnits, units + loss);
  if (Math.ceil(units / step) === Math.ceil(unitsBefore / step)) return;
  events.push({
    type: 'capital-loyalty-fell',
    faction,
    planetId: capital.id,
    loyalty: loyalty.percentOf(faction),
    fallsAt: outlookOf(galaxy, capital)?.handovers[0]?.cycle ?? null,
  });
}
