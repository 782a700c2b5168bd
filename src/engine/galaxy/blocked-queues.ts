import type { GalaxyEvent } from './events.js';
import type { Galaxy } from './galaxy.js';
import { countMaterials, lackOfMaterials } from './materials.js';
import type { Planet } from './planet.js';
import type { Objection } from './refusals.js';

export interface BlockedQueue {
  planet: Planet;
  /** The first build of the queue. */
  buildId: string;
  objection: Objection;
}

const isIdleWithQueue = (planet: Planet): boolean => planet.yard.next !== undefined;

/** G15, G37: the idle planets whose first queued build cannot start as things stand, and why. */
export function blockedQueues(galaxy: Galaxy): BlockedQueue[] {
  if (!galaxy.planets.some(isIdleWithQueue)) return [];

  const waiting = galaxy.planets.filter(isIdleWithQueue);
  const materials = countMaterials(galaxy);
  waiting.sort((a, b) => a.yard.next!.serial - b.yard.next!.serial);
  return waiting.flatMap((planet) => {
    const { id: buildId, item } = planet.yard.next!;
    const budget = materials[planet.owner!];
    const objection: Objection | null =
      planet.workOn(item) > 0
        ? lackOfMaterials(`The ${item.id}`, item.materials, budget.free)
        : { code: 'factory-required', detail: `The ${item.id} needs a factory on ${planet.name}.` };
    if (objection) return { planet, buildId, objection };
    budget.free -= item.materials;
    return [];
  });
}

export function queueBlocked({ planet, buildId, objection }: BlockedQueue): GalaxyEvent {
  const where = { faction: planet.owner!, planetId: planet.id };
  const item = planet.yard.next!.item.id;
  return { type: 'queue-blocked', ...where, buildId, item, cause: objection.code };
}

/** An event for each queue that is blocked now, and was not `before`. */
export function newlyBlocked(galaxy: Galaxy, before: readonly BlockedQueue[]): GalaxyEvent[] {
  return blockedQueues(galaxy)
    .filter(({ buildId }) => !before.some((old) => old.buildId === buildId))
    .map(queueBlocked);
}
