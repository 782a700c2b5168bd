import { ACTORS } from '../turn.js';
import type { DistanceTable } from './distances.js';

/** A longer lead scores no more, so a cell that no ghost can reach has a finite score. */
const MAX_LEAD = 0xff;
const MAX_CELLS = 2 ** 16;
const MAX_GHOSTS = ACTORS.length - 1;

/**
 * The entries of all territories, each packed as `cell << 8 | lead`. The loops below are most of
 * a turn's cost, and they take a quarter less time over one packed array than over separate ones.
 */
const entries = new Int32Array(MAX_GHOSTS * MAX_CELLS);

/** The lesser of two small integers, with no branch for the processor to mispredict. */
const min = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/**
 * The cells that the player reaches before some of the ghosts. Each has a lead: the number of moves
 * by which the player gets there first.
 */
class Territory {
  private end: number;

  constructor(private readonly start: number) {
    this.end = start;
  }

  /** Becomes the territory that the player would have with no ghosts. */
  reset(reachable: Uint16Array): void {
    const { start } = this;
    for (let i = 0; i < reachable.length; i++) entries[start + i] = (reachable[i]! << 8) | MAX_LEAD;
    this.end = start + reachable.length;
  }

  /** Becomes the part of `source` that the player also reaches before one more ghost. */
  narrow(source: Territory, player: DistanceTable, ghost: DistanceTable): void {
    let next = this.start;
    for (let i = source.start, { end } = source; i < end; i++) {
      const entry = entries[i]!;
      const cell = entry >> 8;
      const lead = min(ghost[cell]! - player[cell]!, entry & MAX_LEAD);
      entries[next] = (cell << 8) | lead;
      // This adds 1 if the lead is positive. Otherwise the next entry overwrites this one.
      next += (0 - lead) >>> 31;
    }
    this.end = next;
  }

  /** The weighted sum of the leads that one more ghost leaves. */
  score(weights: Uint16Array, player: DistanceTable, ghost: DistanceTable): number {
    let score = 0;
    for (let i = this.start, { end } = this; i < end; i++) {
      const entry = entries[i]!;
      const cell = entry >> 8;
      const lead = min(ghost[cell]! - player[cell]!, entry & MAX_LEAD);
      score += weights[cell]! * (lead - min(lead, 0));
    }
    return score;
  }
}

/** Working space for one search at a time. `territories[n]` takes `n` ghosts into account. */
export const territories = Array.from(
  { length: MAX_GHOSTS },
  (_, n) => new Territory(n * MAX_CELLS),
);
