import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Random } from '../../../src/engine/random.js';
import type { ScreenGraph } from './screen-graph.js';
import type { Player } from './player.js';

const CAUGHT = -1000;

/** Flees by searching some rounds ahead, with alpha-beta pruning. It ignores cookies. */
export abstract class MinimaxPlayer implements Player {
  protected abstract readonly rounds: number;
  /** Where the player and the ghosts stand in the line being tried. */
  protected nodes: number[] = [];

  constructor(
    protected readonly graph: ScreenGraph,
    private readonly random: Random,
  ) {}

  choose(maze: Maze): Move {
    this.nodes = this.graph.nodesIn(maze);
    const here = this.nodes[0]!;
    let [best, bestValue] = [here, -Infinity];
    for (const next of this.random.shuffled([here, ...this.graph.neighbours[here]!])) {
      const value = this.valueAfter(0, next, bestValue, Infinity);
      if (value > bestValue) [best, bestValue] = [next, value];
    }
    return this.graph.moveBetween(here, best);
  }

  /** Scores the position at the end of a line. Higher is better for the player. */
  protected abstract evaluate(): number;

  /** The steps to search for a ghost at `node`, the most dangerous first. */
  protected abstract repliesFrom(node: number): number[];

  /** Ghosts do not hinder each other, so their order within a round does not matter. */
  private valueAfter(turn: number, to: number, alpha: number, beta: number): number {
    const { nodes } = this;
    const actor = turn % nodes.length;
    const from = nodes[actor]!;
    nodes[actor] = to;
    const value = nodes.includes(nodes[0]!, 1) ? CAUGHT + turn : this.search(turn + 1, alpha, beta);
    nodes[actor] = from;
    return value;
  }

  private search(turn: number, alpha: number, beta: number): number {
    if (turn === this.rounds * this.nodes.length) return this.evaluate();
    const actor = turn % this.nodes.length;
    const here = this.nodes[actor]!;
    const steps = actor === 0 ? [...this.graph.neighbours[here]!, here] : this.repliesFrom(here);
    for (const next of steps) {
      const value = this.valueAfter(turn, next, alpha, beta);
      if (actor === 0) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return actor === 0 ? alpha : beta;
  }
}
