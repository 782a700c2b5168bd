import { Refusal } from '../refusal.js';
import { runToEnd } from '../run-to-end.js';
import { type ComputerSeat, isComputerDue, playComputer } from './computer/index.js';
import type { Faction } from './faction.js';
import type { Galaxy } from './galaxy.js';
import type { Order, OrderResult } from './orders/order.js';
import { observe } from './visibility/observe.js';

/** A program that plays one faction inside the engine. */
export interface Bot {
  readonly faction: Faction;
  /** Whether it wants to give orders before this cycle. The galaxy is observed only if it does. */
  isDue(cycle: number): boolean;
  /**
   * Gives its orders, and yields between bounded pieces of work. Each order shows in `known` as soon
   * as `give` returns.
   */
  play(known: Galaxy, give: (order: Order) => OrderResult): Iterable<void>;
}

/** Carries out a match's orders and cycles. A galaxy is its own executor; wrap it to record them. */
export interface Executor {
  give(faction: Faction, order: Order): { result: OrderResult };
  runCycle(): unknown;
}

/** The built-in computer, at one of its levels. */
export function computerBot(seat: ComputerSeat): Bot {
  return {
    faction: seat.faction,
    isDue: (cycle) => isComputerDue(seat, cycle),
    play: (known, give) => playComputer(known, seat, give),
  };
}

/**
 * The bots give their orders, in turn, and then one cycle runs. The caller may pause at each yield,
 * but must not change the galaxy meanwhile.
 */
export function* playCycle(
  galaxy: Galaxy,
  bots: readonly Bot[],
  via: Executor = galaxy,
): Generator<void, void> {
  for (const bot of bots) {
    if (!bot.isDue(galaxy.cycle)) continue;
    const { faction } = bot;
    try {
      yield* bot.play(observe(galaxy, faction), (order) => via.give(faction, order).result);
    } catch (error) {
      // A bot that has filled its share of a save file, or of the sealed orders, stops ordering.
      if (!(error instanceof Refusal && error.code === 'limit-reached')) throw error;
    }
  }
  via.runCycle();
}

/** Plays without a pause until the game ends, or until it reaches `untilCycle`. */
export function playMatch(
  galaxy: Galaxy,
  bots: readonly Bot[],
  { untilCycle = Infinity, via = galaxy }: { untilCycle?: number; via?: Executor } = {},
): void {
  while (!galaxy.outcome && galaxy.cycle < untilCycle) {
    runToEnd(playCycle(galaxy, bots, via));
  }
}
