import type { Fleet } from '../../fleet.js';
import type { Ship } from '../../squadron.js';
import { sum } from '../appraisal.js';
import { likelyEnemyShips } from '../estimates.js';
import { idsOf } from '../fleets/fleet-control.js';
import { nearestSafePlanet } from '../fleets/safe-planets.js';
import type { PlanningContext } from '../planning-context.js';
import type { Source } from './source.js';
import { TUNING } from './tuning.js';

/** An idle ship with less of its endurance than this is scrapped, because a new one is ready sooner than a repair. */
const MIN_HEALTH = 0.6;

/** Keeps a reserve in step with the enemy's ships, and scraps the other idle ships to free their materials. */
export function scrapSurplus(context: PlanningContext, sources: readonly Source[]): void {
  const { faction, config, orders, fleetControl } = context;
  let room = config.standingFleet + TUNING.reserveShare * likelyEnemyShips(context);
  for (const { idle, planet, fleet, position } of sources) {
    if (idle.isEmpty || orders.isHalfUsed) continue;
    // Ships in a battle cannot be scrapped (G28).
    if (!planet?.inBattle) {
      const surplus = new Set<Ship>();
      for (const ship of idle.ships) {
        const { materials, endurance } = ship.type;
        if (materials <= room && ship.endurance >= MIN_HEALTH * endurance) room -= materials;
        else surplus.add(ship);
      }
      for (const each of fleet ? [fleet] : [...planet!.orbit[faction].fleets])
        scrap(context, each, surplus);
    }
    if (fleet && !fleet.isEmpty && fleet.journey?.to.controller !== faction) {
      fleetControl.send(fleet, nearestSafePlanet(context, position));
    }
  }
}

function scrap({ budget }: PlanningContext, fleet: Fleet, surplus: ReadonlySet<Ship>): void {
  const ships = fleet.ships.filter((ship) => surplus.has(ship));
  if (ships.length === 0) return;
  const materials = sum(ships, (ship) => ship.type.materials);
  budget.release({ type: 'scrap', fleetId: fleet.id, shipIds: idsOf(ships) }, materials);
}
