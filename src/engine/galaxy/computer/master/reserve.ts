// The ships that have no job: how many to keep, where they wait, and what to build toward that.
import type { Fleet } from '../../fleet.js';
import { distance } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import type { Ship } from '../../squadron.js';
import { best, sum } from '../appraisal.js';
import { enemyOutput, likelyEnemyShips } from '../estimates.js';
import { idsOf } from '../fleets/fleet-control.js';
import type { PlanningContext } from '../planning-context.js';
import { largestShip, smallestShip } from '../ship-choice.js';
import { canMine } from '../tasks/build-economy.js';
import type { Source } from './source.js';
import { TUNING } from './tuning.js';

/** Idle ships are scrapped once they are this many times the reserve that is wanted. */
const MOST_KEPT = 5;

/** Gathers the idle ships, scraps those that would starve our aid, and builds more if there are too few. */
export function keepReserve(context: PlanningContext, sources: readonly Source[]): void {
  const { orders, budget, fleetControl } = context;
  const wanted = reserveWanted(context);
  const affordable = sum(sources, ({ idle }) => idle.materials) + budget.left - aidWanted(context);
  const limit = Math.min(MOST_KEPT * wanted, affordable);
  const front = frontOf(context);
  let size = 0;
  for (const source of sources) {
    if (orders.isHalfUsed) return;
    const { planet, fleet } = source;
    const kept = scrapSurplus(context, source, limit - size);
    size += sum(kept, (ship) => ship.type.materials);
    if (kept.length === 0 || planet === front || keepsCourse(context, source)) continue;
    if (fleet) fleetControl.send(fleet, front);
    else fleetControl.detach(planet!, kept, front);
  }
  buildShips(context, sources, Math.min(wanted, limit) - size);
}

/**
 * A travelling fleet with no job turns back only from a planet of others, and at the last plan before it
 * arrives. Otherwise the enemy could ward off every attack by pointing a distant guard at its target.
 */
function keepsCourse({ galaxy, faction, config }: PlanningContext, { fleet }: Source): boolean {
  if (!fleet?.journey) return false;
  const { to, arrivesAt } = fleet.journey;
  return to.controller === faction || arrivesAt - galaxy.cycle > config.interval;
}

/** The reserve grows with our colonies' output. Half of the enemy's lead counts too, because raids are then the way back. */
function reserveWanted(context: PlanningContext): number {
  const { galaxy, capital, config, ours } = context;
  const output = Math.max(ours.output, (ours.output + enemyOutput(context)) / 2);
  const ofColonies = output - capital.mines * galaxy.rules.constants.mineOutput;
  return config.fleetShare * ofColonies + TUNING.parityShare * likelyEnemyShips(context);
}

/** The materials that ships must leave for mines and growth, and to match the enemy's aid to our colonies. */
function aidWanted({ enemy, owned }: PlanningContext): number {
  const toMatch = sum(owned, (planet) => (planet.capitalOf ? 0 : planet.aidUnits(enemy)));
  return TUNING.aidFloor + TUNING.matchShare * toMatch;
}

/** The reserve waits as near to the enemy's capital as it safely can, where it also guards what it has conquered. */
function frontOf({ galaxy, faction, enemy, capital, fleetControl }: PlanningContext): Planet {
  const safe = galaxy.planets.filter(
    (planet) =>
      planet.controller === faction && fleetControl.expectedAt(planet, enemy).length === 0,
  );
  return best(safe, (planet) => -distance(planet, galaxy.capitals[enemy])) ?? capital;
}

/** Scraps the source's idle ships that are badly damaged or do not fit in `room`, and returns the others. */
function scrapSurplus(
  { faction, budget }: PlanningContext,
  { idle, planet, fleet }: Source,
  room: number,
): readonly Ship[] {
  // Ships in a battle cannot be scrapped (G28).
  if (idle.isEmpty || planet?.inBattle) return [...idle.ships];
  const surplus = new Set<Ship>();
  for (const ship of idle.ships) {
    const { materials, endurance } = ship.type;
    if (materials <= room && ship.endurance >= TUNING.minHealth * endurance) room -= materials;
    else surplus.add(ship);
  }
  const fleets: readonly Fleet[] = fleet ? [fleet] : [...planet!.orbit[faction].fleets];
  for (const { id, ships } of fleets) {
    const scrapped = ships.filter((ship) => surplus.has(ship));
    if (scrapped.length === 0) continue;
    const materials = sum(scrapped, (ship) => ship.type.materials);
    budget.release({ type: 'scrap', fleetId: id, shipIds: idsOf(scrapped) }, materials);
  }
  return idle.ships.filter((ship) => !surplus.has(ship));
}

/** Starts ships in the yards that have no mine to build, until `wanted` materials of them are under way. */
function buildShips(
  { galaxy: { rules }, config, budget }: PlanningContext,
  sources: readonly Source[],
  wanted: number,
): void {
  const free = sources.filter((source): source is Source & { yard: Planet } => !!source.yard);
  let lacking = wanted - sum(free, ({ underWay }) => underWay?.type.materials ?? 0);
  for (const { yard, work } of free) {
    if (yard.factories === 0 || canMine(yard)) continue;
    const inTime = Math.max(smallestShip(rules).materials, work * config.shipCycles);
    const ship = largestShip(rules, 'attack', Math.min(lacking, inTime));
    if (ship && budget.build(yard, ship)) lacking -= ship.materials;
  }
}
