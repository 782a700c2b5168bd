import { NO_NODE } from './walk-graph.js';

/** A table holds no longer hunt than this. That bounds the work of solving it. */
export const MAX_MOVES = 120;

/** Numbers the pairs of nodes from 0. The two ghosts are alike, so their order does not count. */
export function pairOf(a: number, b: number): number {
  return a < b ? ((b * (b + 1)) >> 1) + a : ((a * (a + 1)) >> 1) + b;
}

/** For every position of the player and two ghosts on one screen, how soon a catch can be forced. */
export class CatchTable {
  /** @param moves by `pair * nodeCount + player`. Over `MAX_MOVES` means that the player escapes. */
  constructor(
    private readonly nodeOf: Int16Array,
    private readonly nodeCount: number,
    private readonly moves: Uint8Array,
  ) {}

  get bytes(): number {
    return this.nodeOf.byteLength + this.moves.byteLength;
  }

  /**
   * The most moves that the player, who is next, can make from these cells if nobody enters a
   * portal. It is `Infinity` if the ghosts cannot force a catch, or if somebody stands on a wall.
   */
  movesLeft(player: number, ghost: number, otherGhost: number): number {
    if (player === ghost || player === otherGhost) return 0;
    const node = this.nodeOf[player]!;
    const a = this.nodeOf[ghost]!;
    const b = this.nodeOf[otherGhost]!;
    if (node === NO_NODE || a === NO_NODE || b === NO_NODE) return Infinity;
    const moves = this.moves[pairOf(a, b) * this.nodeCount + node]!;
    return moves > MAX_MOVES ? Infinity : moves;
  }
}
