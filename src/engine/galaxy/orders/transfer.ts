import type { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import { refuse } from '../refusals.js';
import { ownFleet, planetOf, requireNoBattle, shipsOf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G26, G28. A transfer to the same fleet moves the ships to its rear. */
export function transfer(context: OrderContext, order: OrderOf<'transfer'>): OrderResult {
  const from = ownFleet(context, order.fleetId);
  const to = typeof order.toFleetId === 'string' ? ownFleet(context, order.toFleetId) : undefined;
  if (to && to !== from && (!from.planet || from.planet !== to.planet)) {
    refuse('fleets-apart', `Fleets ${from.id} and ${to.id} must be at the same planet.`);
  }
  return { fleetId: moveShips(context.galaxy, from, order.shipIds, to).id };
}

/** Checks, then moves ships to the end of `to` or of a new fleet. An order to conquer goes with them. */
export function moveShips(galaxy: Galaxy, from: Fleet, shipIds: string[], to?: Fleet): Fleet {
  const planet = planetOf(from);
  requireNoBattle(planet);
  const ships = shipsOf(from, shipIds);

  const receiver = to ?? galaxy.fleets.form(from.faction, ships[0]!, planet, galaxy.cycle);
  from.remove(ships);
  receiver.add(ships);
  receiver.conquering ||= from.conquering;
  galaxy.fleets.disbandIfEmpty(from);
  return receiver;
}
