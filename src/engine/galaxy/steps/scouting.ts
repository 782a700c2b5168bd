import type { GalaxyEvent } from '../events.js';
import { enemyOf } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { approachOf } from '../orders/dispatch.js';

/**
 * G44, G46: works out what each faction sees, and warns it of the fleets that it sees coming. In an
 * open galaxy the dispatch itself gives that warning.
 */
export function scouting(galaxy: Galaxy, events: GalaxyEvent[], hadOrders: boolean): void {
  const { sight } = galaxy;
  // Most cycles change neither who controls a planet nor who has ships at it.
  if (hadOrders || events.some(mayMovePost)) {
    sight?.red.updatePosts();
    sight?.blue.updatePosts();
  }
  sight?.red.recordSightings();
  sight?.blue.recordSightings();
  if (galaxy.outcome) return;

  for (const fleet of galaxy.fleets.travelling) {
    const journey = fleet.journey!;
    const approach = journey.isSpotted ? null : approachOf(fleet);
    if (!approach || (sight && !sight[enemyOf(fleet.faction)].seesFleet(fleet))) continue;
    journey.isSpotted = true;
    events.push(approach);
  }
}

function mayMovePost({ type }: GalaxyEvent): boolean {
  return type === 'fleet-arrived' || type === 'fleet-destroyed' || type === 'planet-passed';
}
