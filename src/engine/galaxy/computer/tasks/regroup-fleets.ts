import type { Planet } from '../../planet.js';
import { isBuilding } from '../../catalogue.js';
import { distance } from '../../geometry.js';
import { best, sum } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { safePlanets, nearestSafePlanet } from '../fleets/safe-planets.js';
import { needsRepair, reservesOf } from '../fleets/reserves.js';

/** Gathers ships that have no mission at one planet, and sends damaged ones to be repaired. */
export function regroupFleets(context: PlanningContext): void {
  const reserves = reservesOf(context).filter(({ planet }) => !isBuildingShip(context, planet));
  if (reserves.length === 0) return;
  const rally = rallyPoint(context);
  for (const { planet, ships } of reserves) {
    const isDamaged = ships.some((ship) => needsRepair(context, ship));
    const to = isDamaged ? nearestSafePlanet(context, planet) : rally;
    if (to !== planet) context.fleetControl.detach(planet, ships, to);
  }
}

/** The safe planet with most of our ships at it or bound for it. Ties go to the one nearest the enemy. */
function rallyPoint(context: PlanningContext): Planet {
  const { galaxy, faction, enemy, fleetControl } = context;
  const pull = (planet: Planet) =>
    sum(fleetControl.expectedAt(planet, faction), (fleet) => fleet.materials) -
    distance(planet, galaxy.capitals[enemy]) / 100;
  return best(safePlanets(context), pull) ?? context.capital;
}

function isBuildingShip({ budget }: PlanningContext, planet: Planet): boolean {
  const project = budget.projectOf(planet);
  return project !== undefined && !isBuilding(project.id);
}
