import { ownFleet, requireNoBattle, shipsOf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G11, G28: frees the ships' materials at once, anywhere but in a battle. */
export function scrap(context: OrderContext, order: OrderOf<'scrap'>): OrderResult {
  const fleet = ownFleet(context, order.fleetId);
  if (fleet.planet) requireNoBattle(fleet.planet);
  fleet.remove(shipsOf(fleet, order.shipIds));
  context.galaxy.fleets.disbandIfEmpty(fleet);
  return {};
}
