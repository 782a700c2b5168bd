import type { Order, OrderResult } from '../orders/order.js';

export type Give = (order: Order) => OrderResult;

/** Orders a cycle, at most. Over the longest game they add up to 195,000, within a seat's limit. */
const ALLOWANCE = { early: 6, late: 1.5, lateFrom: 10_000 };

/**
 * Passes on the orders of one council while its allowance lasts. After that it drops them all, so
 * no order goes out without an earlier one that it relies on.
 */
export class Command {
  /** How many orders have gone out. */
  given = 0;
  private readonly allowance: number;

  constructor(
    private readonly passOn: Give,
    cycle: number,
    interval: number,
  ) {
    const rate = cycle < ALLOWANCE.lateFrom ? ALLOWANCE.early : ALLOWANCE.late;
    this.allowance = Math.floor(rate * interval);
  }

  get isSpent(): boolean {
    return this.given >= this.allowance;
  }

  give(order: Order): void {
    if (this.isSpent) return;
    this.given++;
    this.passOn(order);
  }
}
