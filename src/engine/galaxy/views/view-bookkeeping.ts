import type { Bookkeeping } from '../dto/bookkeeping.dto.js';
import { enemyOf, type Faction, perFaction } from '../faction.js';
import type { Planet } from '../planet.js';
import type { Observed } from '../visibility/observe.js';

const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);

/** What play depends on, beyond what the views of planets and fleets show. */
export function viewBookkeeping({ serials, planets, fleets }: Observed): Bookkeeping {
  // Aid has no id, so its counter is left out.
  const { aid, ...idCounters } = serials.snapshot();
  return {
    idCounters,
    aidOrder: perFaction((faction) => idsOf(aidedBy(faction, planets))),
    dispatchOrder: idsOf(fleets.travelling),
    spottedFleetIds: idsOf(fleets.travelling.filter(({ journey }) => journey!.isSpotted)),
    arrivedFirst: perFaction((faction) => idsOf(planets.filter((at) => cameFirst(faction, at)))),
    battles: planets.flatMap(({ id, battle }) =>
      battle ? [{ planetId: id, ...battle.snapshot() }] : [],
    ),
  };
}

function aidedBy(faction: Faction, planets: readonly Planet[]): Planet[] {
  const aided = planets.filter((planet) => planet.aidFrom(faction) > 0);
  return aided.sort((a, b) => a.aid[faction]!.serial - b.aid[faction]!.serial);
}

function cameFirst(faction: Faction, { orbit }: Planet): boolean {
  if (!orbit.red.hasShips || !orbit.blue.hasShips) return false;
  return orbit[faction].since < orbit[enemyOf(faction)].since;
}
