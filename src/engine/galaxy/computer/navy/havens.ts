import { distance, type Point } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import { best } from '../appraisal.js';
import type { Council } from '../council.js';

/** Our own planets that no enemy is at or bound for. */
export function havensOf({ owned, navy, enemy }: Council): Planet[] {
  return owned.filter((planet) => navy.expectedAt(planet, enemy).length === 0);
}

/** Where ships at `position` can shelter and mend: the nearest haven, or else the capital. */
export function nearestHaven(council: Council, position: Point): Planet {
  return best(havensOf(council), (planet) => -distance(position, planet)) ?? council.capital;
}
