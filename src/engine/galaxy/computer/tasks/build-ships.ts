import { isBuilding } from '../../catalogue.js';
import type { Planet } from '../../planet.js';
import type { Item } from '../../rules.js';
import { sum } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { missionsOf } from '../fleets/missions.js';
import { largestShip, smallestShip } from '../ship-choice.js';

/** The share of the enemy's fleet that ours matches. */
const PARITY = 0.6;

/** Builds the ships that are wanted: small ones to hold planets, and large ones to fight. */
export function buildShips(context: PlanningContext): void {
  const { galaxy, faction, owned, budget, config, ours } = context;
  const occupier = smallestShip(galaxy.rules);
  const yards = owned.filter((planet) => planet.factories > 0 && budget.isIdle(planet));
  if (yards.length === 0 || budget.left < occupier.materials) return;

  const underWay = owned.flatMap(shipUnderWay);
  const occupations = sum(
    galaxy.planets,
    (planet) => +(planet.occupied && planet.controller === faction),
  );
  const wanted = fleetWanted(context, occupations * occupier.materials);
  let lacking = wanted - ours.usedBy.ships - sum(underWay, (ship) => ship.materials);
  let spareOccupiers = sum(underWay, (ship) => +(ship === occupier)) - occupations;
  for (const fleet of galaxy.fleets) {
    if (fleet.faction === faction)
      spareOccupiers += sum(fleet.ships, (ship) => +(ship.type === occupier));
  }

  for (const yard of yards) {
    const size = spareOccupiers > 0 ? yard.workOn(occupier) * config.shipCycles : 0;
    const limit = Math.min(Math.max(size, occupier.materials), lacking, budget.left);
    const ship = largestShip(galaxy.rules, 'attack', limit);
    if (!ship || !budget.build(yard, ship)) return;
    lacking -= ship.materials;
    if (ship === occupier) spareOccupiers++;
  }
}

function shipUnderWay({ yard: { project } }: Planet): Item[] {
  return project && !isBuilding(project.item.id) ? [project.item] : [];
}

/** The side with less output loses a contest of aid, so that side wants extra ships for raids. */
function fleetWanted(context: PlanningContext, inOccupiers: number): number {
  const { galaxy, capital, config, ours, theirs } = context;
  const ofColonies = ours.output - capital.mines * galaxy.rules.constants.mineOutput;
  const limit = config.fleetLimit * Math.max(ours.output, theirs.output);
  const raiders = theirs.output > ours.output ? raidersWanted(context, limit - inOccupiers) : 0;
  const usual = config.standingFleet + config.fleetShare * ofColonies;
  return Math.min(limit, usual + inOccupiers + raiders + PARITY * theirs.usedBy.ships);
}

/** The materials for the hardest raid on an enemy colony that can be made within `limit`. */
function raidersWanted(context: PlanningContext, limit: number): number {
  const { materials, attack, endurance } = smallestShip(context.galaxy.rules);
  const materialsPerStrength = materials / Math.sqrt(attack * endurance);
  const costs = missionsOf(context)
    .filter(({ planet }) => planet.controller === context.enemy && !planet.capitalOf)
    .map(
      ({ forecast }) =>
        materials + forecast.resistance * context.config.odds * materialsPerStrength,
    );
  return Math.max(0, ...costs.filter((cost) => cost <= limit));
}
