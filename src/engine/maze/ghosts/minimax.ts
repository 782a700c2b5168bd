import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import type { GhostMove } from './candidate-moves.js';
import type { DistanceTable } from './distances.js';
import { Evaluator } from './evaluator.js';
import type { GhostView } from './ghost-view.js';

/** Searching deeper costs several times as much, and catches the player no sooner. */
const MAX_TURNS = 8;
/** Four ghosts have so many joint moves that a longer search would seldom fit the budget. */
const MAX_TURNS_OF_FOUR = 6;
/** A turn's limit on `Evaluator.work`, and on that work times the screen's size. */
const MAX_WORK = 150;
const MAX_CELLS = 400_000;
/** Where a portal has more exits than this, the search samples this many. */
const MAX_EXITS = 3;
/** The score of a catch, below that of any territory. The turn is added, so sooner is lower. */
const CAUGHT = -100;

/**
 * One turn's minimax search, with alpha-beta pruning and iterative deepening, in the real turn
 * order. The player maximises the score of their territory, and the ghosts together minimise it.
 */
export class Minimax {
  private readonly terrain: Terrain;
  private readonly order: readonly number[];
  private readonly cells: number[];
  /** Steps towards the player are searched first, which lets alpha-beta prune more. */
  private readonly toPlayer: DistanceTable;
  /** The ghosts in the order in which they move after the player. */
  private readonly ghosts: number[];
  private readonly evaluator: Evaluator;
  private lastTurn = 0;
  private budget = Infinity;

  constructor(view: GhostView) {
    this.terrain = view.terrain;
    this.order = view.order;
    this.cells = [...view.cells];
    this.evaluator = new Evaluator(view);
    this.toPlayer = this.evaluator.fromPlayerAt(view.cells[PLAYER]!);
    const player = view.order.indexOf(PLAYER);
    this.ghosts = [...view.order.slice(player + 1), ...view.order.slice(0, player)];
  }

  /** The first of the best `options`, by the deepest search that fits the budget. */
  bestOf(options: readonly GhostMove[]): GhostMove {
    let answer = options[0]!;
    for (const depth of this.depths()) {
      this.lastTurn = depth;
      let [best, least] = [answer, Infinity];
      for (const option of options) {
        const value = this.valueOfStep(0, option.cell, -Infinity, least);
        if (value < least) [best, least] = [option, value];
      }
      if (this.evaluator.work > this.budget) break;
      answer = best;
      if (least <= CAUGHT + this.lastTurn) break;
      this.budget = Math.min(MAX_WORK, MAX_CELLS / this.terrain.size);
    }
    return answer;
  }

  /** The depths to search, in turns: first 1, then each depth that ends just before the player moves. */
  private depths(): Set<number> {
    const limit = this.order.length > 4 ? MAX_TURNS_OF_FOUR : MAX_TURNS;
    const depths = new Set([1]);
    for (let turn = this.order.indexOf(PLAYER); turn <= limit; turn += this.order.length) {
      depths.add(turn);
    }
    return depths;
  }

  private valueOfTurn(turn: number, alpha: number, beta: number): number {
    if (this.evaluator.work > this.budget) return 0;
    if (turn === this.lastTurn) return this.evaluator.score(this.cells, this.ghosts);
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
    const { terrain, toPlayer } = this;
    const here = this.cells[actor]!;
    const steps = [];
    for (let step = 4 * here + 3; step >= 4 * here; step--) {
      const next = terrain.steps[step]!;
      if (toPlayer[next]! < toPlayer[here]!) steps.push(next);
    }
    for (let step = 4 * here; step < 4 * here + 4; step++) {
      const next = terrain.steps[step]!;
      if (next !== here && toPlayer[next]! >= toPlayer[here]!) steps.push(next);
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
