import type { Order } from '../orders/order.js';
import { MAX_SEALED_ORDERS } from '../visibility/sealed-orders.js';

/** Carries an order out, on the galaxy that the computer was given too, before it returns. */
export type Give = (order: Order) => unknown;

/** The most orders per cycle. In the longest game they add up to 195,000, within a seat's limit. */
const RATE = { early: 6, late: 1.5, lateFrom: 10_000 };

/** How many orders a plan in `cycle` may give, if the next plan comes `interval` cycles later. */
export function ordersAllowed(cycle: number, interval: number): number {
  return Math.min(ordersAllowedIn(cycle + interval) - ordersAllowedIn(cycle), MAX_SEALED_ORDERS);
}

function ordersAllowedIn(cycles: number): number {
  const early = Math.min(cycles, RATE.lateFrom);
  return Math.floor(early * RATE.early + (cycles - early) * RATE.late);
}

/**
 * Passes on the orders of one plan, up to a limit. It drops every order after that, so none is given
 * without an earlier one that it relies on.
 */
export class OrderLimiter {
  given = 0;

  constructor(
    private readonly passOn: Give,
    private readonly limit: number,
  ) {}

  get isExhausted(): boolean {
    return this.given >= this.limit;
  }

  /** A task that could give many orders stops here, to leave some for the budget. */
  get isHalfUsed(): boolean {
    return this.given >= this.limit / 2;
  }

  give(order: Order): void {
    if (this.isExhausted) return;
    this.given++;
    this.passOn(order);
  }
}
