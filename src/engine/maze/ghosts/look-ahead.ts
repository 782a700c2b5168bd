import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import type { Approach } from './approaches.js';
import type { Cover } from './cover.js';
import type { Sight } from './sight.js';

/** Deeper is not better: ghosts that see further keep putting off the move that closes in. */
const MAX_ROUNDS = 2;
/** The budget of one turn: passes over the screen, and on a large screen the cells in them. */
const MAX_PASSES = 150;
const MAX_CELLS = 800_000;
/** Of many portals, this many stand for all the exits. */
const MAX_EXITS = 3;
/** Worse for the player than any freedom, which is never below 0. An early catch is worse still. */
const CAUGHT = -100;

/**
 * Minimax with alpha-beta cuts, in the real turn order. The player makes the most of his freedom,
 * and the ghosts together the least. It lasts for one turn.
 */
export class LookAhead {
  private readonly terrain: Terrain;
  private readonly order: readonly number[];
  private readonly cells: number[];
  /** Distances by which to try a ghost's likeliest steps first. */
  private readonly toPlayer: Int16Array;
  /** For each turn of the line being tried, the cell that its actor came from. */
  private readonly left: number[] = [];
  private lastTurn = 0;
  private budget = Infinity;

  constructor(
    { terrain, order, cells }: Sight,
    private readonly cover: Cover,
  ) {
    this.terrain = terrain;
    this.order = order;
    this.cells = [...cells];
    this.toPlayer = cover.fromPlayerAt(cells[PLAYER]!);
  }

  /**
   * The first of the best `options`. It looks at this step alone, then a round further at a time,
   * and answers from the longest look that fitted the budget.
   */
  bestOf(options: readonly Approach[]): Approach {
    const untilPlayer = this.order.indexOf(PLAYER);
    const horizons = untilPlayer > 1 ? [1] : [];
    for (let rounds = 0; rounds <= MAX_ROUNDS; rounds++) {
      horizons.push(untilPlayer + rounds * this.order.length);
    }
    let answer = options[0]!;
    for (this.lastTurn of horizons) {
      let [best, least] = [answer, Infinity];
      for (const option of options) {
        const value = this.valueOfStep(0, option.cell, -Infinity, least);
        if (value < least) [best, least] = [option, value];
      }
      if (this.cover.passes > this.budget) break;
      answer = best;
      if (least <= CAUGHT + this.lastTurn) break;
      this.budget = Math.min(MAX_PASSES, MAX_CELLS / this.terrain.size);
    }
    return answer;
  }

  private valueOfTurn(turn: number, alpha: number, beta: number): number {
    if (this.cover.passes > this.budget) return 0;
    if (turn === this.lastTurn) return this.cover.freedom(this.cells);
    const actor = this.order[turn % this.order.length]!;
    for (const next of this.stepsOf(actor, this.left[turn - this.order.length])) {
      const value = this.valueOfStep(turn, next, alpha, beta);
      if (actor === PLAYER) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return actor === PLAYER ? alpha : beta;
  }

  /** Nobody knows where a portal leads (M27), so entering one is worth the mean of its exits. */
  private valueOfStep(turn: number, cell: number, alpha: number, beta: number): number {
    const actor = this.order[turn % this.order.length]!;
    const here = this.cells[actor]!;
    this.left[turn] = here;
    let value = 0;
    if (cell === here || !this.terrain.hasPortal(cell) || this.meets(actor, cell)) {
      value = this.valueAt(turn, actor, cell, alpha, beta);
    } else {
      const exits = this.exitsOf(cell);
      for (const exit of exits) {
        value += this.valueAt(turn, actor, exit, -Infinity, Infinity) / exits.length;
      }
    }
    this.cells[actor] = here;
    return value;
  }

  private valueAt(turn: number, actor: number, cell: number, alpha: number, beta: number): number {
    if (this.meets(actor, cell)) return CAUGHT + turn;
    this.cells[actor] = cell;
    return this.valueOfTurn(turn + 1, alpha, beta);
  }

  private meets(actor: number, cell: number): boolean {
    return actor === PLAYER ? this.cells.includes(cell, PLAYER + 1) : cell === this.cells[PLAYER];
  }

  /**
   * Where an actor may be after its turn. A ghost is not turned back to the cell that it just `left`,
   * but to catch: such lines are many, and seldom the best.
   */
  private stepsOf(actor: number, left: number | undefined): number[] {
    const { toPlayer } = this;
    const here = this.cells[actor]!;
    const steps = [];
    for (let way = 0; way < 4; way++) {
      const next = this.terrain.steps[4 * here + way]!;
      if (next === here) continue;
      if (actor !== PLAYER && next === left && !this.meets(actor, next)) continue;
      if (toPlayer[next]! < toPlayer[here]!) steps.unshift(next);
      else steps.push(next);
    }
    if (actor === PLAYER) steps.push(here);
    return steps.length > 0 ? steps : [left ?? here];
  }

  private exitsOf(entrance: number): number[] {
    const { portals } = this.terrain;
    const count = Math.min(portals.length - 1, MAX_EXITS);
    const stride = Math.floor(portals.length / (count + 1));
    const first = portals.indexOf(entrance);
    return Array.from(
      { length: count },
      (_, i) => portals[(first + (i + 1) * stride) % portals.length]!,
    );
  }
}
