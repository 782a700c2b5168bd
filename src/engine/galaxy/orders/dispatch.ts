import type { GalaxyEvent } from '../events.js';
import { enemyOf } from '../faction.js';
import type { Fleet } from '../fleet.js';
import { refuse } from '../refusals.js';
import { ownFleet } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';
import { moveShips } from './transfer.js';

/** G27, G28. Sending a fleet where it is already bound changes only its order to conquer. */
export function dispatch(context: OrderContext, order: OrderOf<'dispatch'>): OrderResult {
  const { galaxy, events } = context;
  const whole = ownFleet(context, order.fleetId);
  const planet = galaxy.planet(order.planetId);
  if (whole.planet === planet) refuse('already-there', `Fleet ${whole.id} is at ${planet.name}.`);

  const fleet = order.shipIds ? moveShips(galaxy, whole, order.shipIds) : whole;
  fleet.conquering = order.conquer ?? false;
  if (fleet.journey?.to === planet) return { fleetId: fleet.id };

  galaxy.fleets.send(fleet, planet, galaxy.cycle);
  const approach = approachOf(fleet);
  if (approach) events.push(approach);
  return { fleetId: fleet.id };
}

/** The warning of a travelling fleet, if it is bound for a planet that the enemy holds or has ships at. */
export function approachOf({ id, faction, ships, journey }: Fleet): GalaxyEvent | null {
  const { to, arrivesAt } = journey!;
  const enemy = enemyOf(faction);
  if (to.controller !== enemy && !to.orbit[enemy].hasShips) return null;
  return {
    type: 'fleet-approaching',
    faction,
    planetId: to.id,
    fleetId: id,
    ships: ships.length,
    arrivesAt,
  };
}
