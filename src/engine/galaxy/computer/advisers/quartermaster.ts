import type { Planet } from '../../planet.js';
import { isBuilding } from '../../catalogue.js';
import { distance } from '../../geometry.js';
import { best, sum } from '../appraisal.js';
import type { Council } from '../council.js';
import { havensOf, nearestHaven } from '../navy/havens.js';
import { needsRepair, reservesOf } from '../navy/reserves.js';

/** Masses the ships that found no mission, until together they do. Damaged ones go to be repaired. */
export function quartermaster(council: Council): void {
  const reserves = reservesOf(council).filter(({ planet }) => !isBuildingShip(council, planet));
  if (reserves.length === 0) return;
  const rally = rallyPoint(council);
  for (const { planet, ships } of reserves) {
    const isBattered = ships.some((ship) => needsRepair(council, ship));
    const to = isBattered ? nearestHaven(council, planet) : rally;
    if (to !== planet) council.navy.detach(planet, ships, to);
  }
}

/** The haven with most of our ships at it or bound for it, and of equals the nearest to the enemy. */
function rallyPoint(council: Council): Planet {
  const { galaxy, faction, enemy, navy } = council;
  const pull = (planet: Planet) =>
    sum(navy.expectedAt(planet, faction), (fleet) => fleet.materials) -
    distance(planet, galaxy.capitals[enemy]) / 100;
  return best(havensOf(council), pull) ?? council.capital;
}

function isBuildingShip({ budget }: Council, planet: Planet): boolean {
  const project = budget.projectOf(planet);
  return project !== undefined && !isBuilding(project.id);
}
