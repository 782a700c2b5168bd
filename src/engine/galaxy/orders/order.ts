import type { ORDERS } from '../dto/order.dto.js';
import type { GalaxyEvent } from '../events.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';

export type Order = InstanceType<(typeof ORDERS)[keyof typeof ORDERS]>;

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export interface OrderResult {
  /** The build that a `build` order made. */
  buildId?: string;
  /** The fleet that was sent, ordered to conquer, or given ships. */
  fleetId?: string;
}

export interface OrderOutcome {
  result: OrderResult;
  events: GalaxyEvent[];
}

/** Who gives an order, where, and the list to which its events are added. */
export interface OrderContext {
  readonly galaxy: Galaxy;
  readonly faction: Faction;
  readonly events: GalaxyEvent[];
}
