import { isBuilding } from '../../catalogue.js';
import type { Planet } from '../../planet.js';
import type { Item } from '../../rules.js';
import { sum } from '../appraisal.js';
import type { Council } from '../council.js';
import { missionsOf } from '../navy/missions.js';
import { largestShip, smallestShip } from '../ship-choice.js';

/** The share of the enemy's fleet that ours matches. */
const PARITY = 0.6;

/** Builds the ships that are wanted: small ones to hold planets, and large ones to fight. */
export function shipwright(council: Council): void {
  const { galaxy, faction, owned, budget, doctrine, ours } = council;
  const picket = smallestShip(galaxy.rules);
  const yards = owned.filter((planet) => planet.factories > 0 && budget.isIdle(planet));
  if (yards.length === 0 || budget.left < picket.materials) return;

  const underWay = owned.flatMap(shipUnderWay);
  const occupations = sum(
    galaxy.planets,
    (planet) => +(planet.occupied && planet.controller === faction),
  );
  const wanted = fleetWanted(council, occupations * picket.materials);
  let lacking = wanted - ours.usedBy.ships - sum(underWay, (ship) => ship.materials);
  let sparePickets = sum(underWay, (ship) => +(ship === picket)) - occupations;
  for (const fleet of galaxy.fleets) {
    if (fleet.faction === faction)
      sparePickets += sum(fleet.ships, (ship) => +(ship.type === picket));
  }

  for (const yard of yards) {
    const size = sparePickets > 0 ? yard.workOn(picket) * doctrine.shipCycles : 0;
    const limit = Math.min(Math.max(size, picket.materials), lacking, budget.left);
    const ship = largestShip(galaxy.rules, 'attack', limit);
    if (!ship || !budget.build(yard, ship)) return;
    lacking -= ship.materials;
    if (ship === picket) sparePickets++;
  }
}

function shipUnderWay({ yard: { project } }: Planet): Item[] {
  return project && !isBuilding(project.item.id) ? [project.item] : [];
}

/** Whoever has less output loses a contest of aid, so it is then that raiders are wanted. */
function fleetWanted(council: Council, inPickets: number): number {
  const { galaxy, capital, doctrine, ours, theirs } = council;
  const ofColonies = ours.output - capital.mines * galaxy.rules.constants.mineOutput;
  const limit = doctrine.fleetLimit * Math.max(ours.output, theirs.output);
  const raiders = theirs.output > ours.output ? raidersWanted(council, limit - inPickets) : 0;
  const usual = doctrine.standingFleet + doctrine.fleetShare * ofColonies;
  return Math.min(limit, usual + inPickets + raiders + PARITY * theirs.usedBy.ships);
}

/** The materials for the hardest raid on an enemy colony that can be made within `limit`. */
function raidersWanted(council: Council, limit: number): number {
  const { materials, attack, endurance } = smallestShip(council.galaxy.rules);
  const materialsPerStrength = materials / Math.sqrt(attack * endurance);
  const costs = missionsOf(council)
    .filter(({ planet }) => planet.controller === council.enemy && !planet.capitalOf)
    .map(
      ({ encounter }) =>
        materials + encounter.resistance * council.doctrine.odds * materialsPerStrength,
    );
  return Math.max(0, ...costs.filter((cost) => cost <= limit));
}
