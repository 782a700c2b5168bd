import { refuse } from '../refusals.js';
import { ownFleet, planetOf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G27, G33: the attack begins in the next battle step that finds no enemy ship at the planet. */
export function conquer(context: OrderContext, order: OrderOf<'conquer'>): OrderResult {
  const fleet = ownFleet(context, order.fleetId);
  const { name, controller } = planetOf(fleet);
  if (controller) {
    const why = controller === fleet.faction ? 'you hold it' : 'your fleet attacks it unasked';
    refuse('planet-not-neutral', `${name} is not neutral: ${why}.`);
  }
  fleet.conquering = true;
  return { fleetId: fleet.id };
}
