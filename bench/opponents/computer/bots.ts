// Plays scripts and variants of the computer on a bare galaxy, so that only they and the rules are timed.
import {
  type ComputerSeat,
  isComputerDue,
  playComputer,
} from '../../../src/engine/galaxy/computer/index.js';
import { observe } from '../../../src/engine/galaxy/index.js';
import type {
  Faction,
  Galaxy,
  Observed,
  Order,
  OrderResult,
} from '../../../src/engine/galaxy/index.js';

/** A program that plays one faction. */
export interface Bot {
  readonly faction: Faction;
  /** Whether it wants to give orders before this cycle. The galaxy is observed only if it does. */
  isDue(cycle: number): boolean;
  /** Gives its orders. Each shows in `known` as soon as `give` returns. */
  play(known: Observed, give: (order: Order) => OrderResult): Iterable<void>;
}

/** Carries out orders and cycles. A galaxy is its own executor; wrap it to record them. */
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

/** Plays until the war ends, or until it reaches `untilCycle`. Before each cycle the bots order in turn. */
export function playBots(
  galaxy: Galaxy,
  bots: readonly Bot[],
  { untilCycle = Infinity, via = galaxy }: { untilCycle?: number; via?: Executor } = {},
): void {
  while (!galaxy.outcome && galaxy.cycle < untilCycle) {
    for (const bot of bots) {
      if (!bot.isDue(galaxy.cycle)) continue;
      const give = (order: Order) => via.give(bot.faction, order).result;
      Array.from(bot.play(observe(galaxy, bot.faction), give));
    }
    via.runCycle();
  }
}
