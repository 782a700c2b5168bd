import { enemyOf } from '../faction.js';
import { refuse } from '../refusals.js';
import { ownFleet } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';
import { moveShips } from './transfer.js';

/** G27, G28. Sending a fleet where it is already bound changes only its order to conquer. */
export function dispatch(context: OrderContext, order: OrderOf<'dispatch'>): OrderResult {
  const { galaxy, faction, events } = context;
  const whole = ownFleet(context, order.fleetId);
  const planet = galaxy.planet(order.planetId);
  if (whole.planet === planet) refuse('already-there', `Fleet ${whole.id} is at ${planet.name}.`);

  const fleet = order.shipIds ? moveShips(galaxy, whole, order.shipIds) : whole;
  fleet.conquering = order.conquer ?? false;
  if (fleet.journey?.to === planet) return { fleetId: fleet.id };

  const { arrivesAt } = galaxy.fleets.send(fleet, planet, galaxy.cycle);
  const enemy = enemyOf(faction);
  if (planet.controller === enemy || planet.orbit[enemy].hasShips) {
    events.push({
      type: 'fleet-approaching',
      faction,
      planetId: planet.id,
      fleetId: fleet.id,
      ships: fleet.ships.length,
      arrivesAt,
    });
  }
  return { fleetId: fleet.id };
}
