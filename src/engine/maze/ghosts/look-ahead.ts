import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import type { Approach } from './approaches.js';
import type { Cover } from './cover.js';
import type { Sight } from './sight.js';

/** Searching deeper costs several times as much, and catches him no sooner. */
const MAX_TURNS = 8;
/** Four ghosts have so many joint moves that a longer search would seldom fit the budget. */
const MAX_TURNS_OF_FOUR = 6;
/** The budget of one turn: passes over the screen, and on a large screen the cells in them. */
const MAX_PASSES = 150;
const MAX_CELLS = 400_000;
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

  /** The first of the best `options`, by the longest look that fits the budget. */
  bestOf(options: readonly Approach[]): Approach {
    let answer = options[0]!;
    for (const horizon of this.horizons()) {
      this.lastTurn = horizon;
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

  /** How many turns to look ahead: this one alone, then up to each of the player's in turn. */
  private horizons(): Set<number> {
    const limit = this.order.length > 4 ? MAX_TURNS_OF_FOUR : MAX_TURNS;
    const horizons = new Set([1]);
    for (let turn = this.order.indexOf(PLAYER); turn <= limit; turn += this.order.length) {
      horizons.add(turn);
    }
    return horizons;
  }

  private valueOfTurn(turn: number, alpha: number, beta: number): number {
    if (this.cover.passes > this.budget) return 0;
    if (turn === this.lastTurn) return this.cover.freedom(this.cells);
    const actor = this.order[turn % this.order.length]!;
    for (const next of this.stepsOf(actor)) {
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

  /** Where an actor may be after its turn. The player may stay, and a walled-in ghost must. */
  private stepsOf(actor: number): number[] {
    const { toPlayer } = this;
    const here = this.cells[actor]!;
    const steps = [];
    for (let way = 0; way < 4; way++) {
      const next = this.terrain.steps[4 * here + way]!;
      if (next === here) continue;
      if (toPlayer[next]! < toPlayer[here]!) steps.unshift(next);
      else steps.push(next);
    }
    if (actor === PLAYER || steps.length === 0) steps.push(here);
    return steps;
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
