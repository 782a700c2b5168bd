// The ships that have no job: how many to keep, where they wait, and what to build toward that.
import type { Faction } from '../../faction.js';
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

/** Keeps a reserve in step with our output and the enemy's ships, and scraps the idle ships beyond it. */
export function keepReserve(context: PlanningContext, sources: readonly Source[]): void {
  const { orders, fleetControl } = context;
  const wanted = reserveWanted(context);
  const front = frontOf(context);
  let size = 0;
  for (const source of sources) {
    if (orders.isHalfUsed) return;
    const { planet, fleet } = source;
    const kept = scrapSurplus(context, source, TUNING.keptShare * wanted - size);
    size += sum(kept, (ship) => ship.type.materials);
    if (kept.length === 0 || planet === front || fleet?.journey?.to === front) continue;
    if (fleet) fleetControl.send(fleet, front);
    else fleetControl.detach(planet!, kept, front);
  }
  buildShips(context, sources, wanted - size);
}

/** Part of what our colonies add always goes to aid, unless the enemy has colonies to raid or ships to fight. */
function reserveWanted(context: PlanningContext): number {
  const { galaxy, faction, enemy, config, ours } = context;
  const ofCapital = (side: Faction) => galaxy.capitals[side].mines * galaxy.rules.constants.mineOutput;
  return (
    config.standingFleet +
    config.fleetShare * (ours.output - ofCapital(faction)) +
    TUNING.raidShare * (enemyOutput(context) - ofCapital(enemy)) +
    TUNING.parityShare * likelyEnemyShips(context)
  );
}

/** The reserve waits as near to the enemy's capital as it safely can, where it also guards what it has conquered. */
function frontOf({ galaxy, faction, enemy, capital, fleetControl }: PlanningContext): Planet {
  const safe = galaxy.planets.filter(
    (planet) => planet.controller === faction && fleetControl.expectedAt(planet, enemy).length === 0,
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
