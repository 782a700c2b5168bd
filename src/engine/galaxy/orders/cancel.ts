import { refuse } from '../refusals.js';
import { ownPlanet } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G11: drops a project, whose work is lost, or an order in the queue. */
export function cancel(context: OrderContext, order: OrderOf<'cancel'>): OrderResult {
  const planet = ownPlanet(context, order.planetId);
  if (!planet.yard.cancel(order.buildId)) {
    refuse('build-not-found', `${planet.name} has no build "${order.buildId}".`);
  }
  return {};
}
