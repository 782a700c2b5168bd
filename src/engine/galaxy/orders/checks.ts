import type { Faction } from '../faction.js';
import type { Fleet } from '../fleet.js';
import type { Planet } from '../planet.js';
import { type Objection, refuse } from '../refusals.js';
import type { Ship } from '../squadron.js';
import type { OrderContext } from './order.js';

export function refuseIf(objection: Objection | null): void {
  if (objection) refuse(objection.code, objection.detail);
}

export function notOwned(planet: Planet, faction: Faction): Objection | null {
  if (planet.owner === faction) return null;
  const state = { neutral: 'neutral', rebellion: 'in rebellion', owned: 'the enemy’s' };
  const detail = `${planet.name} is ${state[planet.status]}; this needs a planet that you own.`;
  return { code: 'planet-not-owned', detail };
}

export function ownPlanet({ galaxy, faction }: OrderContext, planetId: string): Planet {
  const planet = galaxy.planet(planetId);
  refuseIf(notOwned(planet, faction));
  return planet;
}

export function ownFleet({ galaxy, faction }: OrderContext, fleetId: string): Fleet {
  const fleet = galaxy.fleet(fleetId);
  if (fleet.faction !== faction) refuse('fleet-not-yours', `Fleet ${fleet.id} is the enemy’s.`);
  return fleet;
}

export function planetOf({ id, planet, journey }: Fleet): Planet {
  if (planet) return planet;
  const { to, arrivesAt } = journey!;
  const detail = `Fleet ${id} is on a journey; it reaches ${to.name} in cycle ${arrivesAt}.`;
  return refuse('fleet-in-transit', detail);
}

/** G28: fleets are not rearranged or scrapped where a battle is on. */
export function requireNoBattle(planet: Planet): void {
  if (!planet.inBattle) return;
  const detail = `A battle is on at ${planet.name}; until it ends, only whole fleets can leave.`;
  refuse('planet-in-battle', detail);
}

/** The named ships in the order given, each of them once. */
export function shipsOf(fleet: Fleet, shipIds: readonly string[]): Ship[] {
  if (shipIds.length === 0) refuse('invalid-order', 'Name at least one ship.');
  const named = new Map<string, Ship | null>(shipIds.map((id) => [id, null]));
  let missing = named.size;
  for (const ship of fleet.ships) {
    if (!named.has(ship.id)) continue;
    named.set(ship.id, ship);
    if (--missing === 0) break;
  }
  return Array.from(
    named,
    ([id, ship]) => ship ?? refuse('ship-not-found', `Fleet ${fleet.id} has no ship "${id}".`),
  );
}
