import { distance, type Point } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import { best } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';

/** Our own planets that no enemy is at or bound for. */
export function safePlanets({ owned, fleetControl, enemy }: PlanningContext): Planet[] {
  return owned.filter((planet) => fleetControl.expectedAt(planet, enemy).length === 0);
}

/** Where ships at `position` can be repaired: the nearest safe planet, or else the capital. */
export function nearestSafePlanet(context: PlanningContext, position: Point): Planet {
  return best(safePlanets(context), (planet) => -distance(position, planet)) ?? context.capital;
}
