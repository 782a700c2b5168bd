import { isBuilding } from '../../catalogue.js';
import { sum } from '../appraisal.js';
import type { Council } from '../council.js';
import { largestShip, smallestShip } from '../ship-choice.js';

/** Small ships to have in hand, beyond those that hold an occupation. */
const SPARE_PICKETS = 3;

/** Builds the fleet up to its share of the output: small ships to hold planets, large ones to fight. */
export function shipwright(council: Council): void {
  const { galaxy, faction, owned, budget, doctrine, ours } = council;
  const underWay = owned.flatMap(({ yard: { project } }) =>
    project && !isBuilding(project.item.id) ? project.item : [],
  );
  let lacking =
    doctrine.fleetShare * ours.output - ours.usedBy.ships - sum(underWay, (item) => item.materials);
  const picket = smallestShip(galaxy.rules);
  if (Math.min(lacking, budget.left) < picket.materials) return;

  const occupations = galaxy.planets.filter((p) => p.occupied && p.controller === faction).length;
  let pickets = underWay.filter((item) => item === picket).length;
  for (const fleet of galaxy.fleets) {
    if (fleet.faction === faction)
      pickets += sum(fleet.ships, (ship) => Number(ship.type === picket));
  }
  for (const planet of owned) {
    if (planet.factories === 0 || !budget.isIdle(planet)) continue;
    const affordable = Math.min(lacking, budget.left);
    const inTime = Math.max(picket.materials, planet.workOn(picket) * doctrine.shipCycles);
    const limit = pickets < occupations + SPARE_PICKETS ? picket.materials : inTime;
    const ship = largestShip(galaxy.rules, 'attack', Math.min(affordable, limit));
    if (!ship || !budget.build(planet, ship)) continue;
    lacking -= ship.materials;
    if (ship === picket) pickets++;
  }
}
