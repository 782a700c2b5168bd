import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { ScreenGraph } from './screen-graph.js';
import type { Player } from './player.js';

const NEVER = 0xffff;

/**
 * Solves a screen with two ghosts and no portals by retrograde analysis. It escapes for ever
 * where that is possible, and otherwise lasts as long as possible.
 */
export class PerfectPlayer implements Player {
  private readonly size: number;
  /** The turns left until a forced catch, by `index`. */
  private readonly turnsLeft: Uint16Array;

  constructor(private readonly graph: ScreenGraph) {
    this.size = graph.cells.length;
    this.turnsLeft = new Uint16Array(3 * this.size ** 3).fill(NEVER);
    this.solve();
  }

  /** The most moves that the player, moving first, can make from here. Null if they can escape. */
  movesLeft(nodes: readonly number[]): number | null {
    const turns = this.turnsLeft[this.index(0, nodes)]!;
    return turns === NEVER ? null : Math.ceil(turns / 3);
  }

  choose(maze: Maze): Move {
    const nodes = this.graph.nodesIn(maze);
    const here = nodes[0]!;
    const lasts = (to: number) => this.turnsLeft[this.index(1, nodes.with(0, to))]!;
    const options = [here, ...this.graph.neighbours[here]!];
    const best = options.reduce((a, b) => (lasts(b) > lasts(a) ? b : a));
    return this.graph.moveBetween(here, best);
  }

  private index(mover: number, [player, ghost1, ghost2]: readonly number[]): number {
    return ((mover * this.size + player!) * this.size + ghost1!) * this.size + ghost2!;
  }

  /**
   * Works back from every catch. With a ghost to move, a position is a forced catch if any move
   * leads to one. With the player to move, it is a forced catch if every move does.
   */
  private solve(): void {
    const { size, turnsLeft, graph } = this;
    const strides = [size * size, size, 1];
    const positions = size ** 3;
    const nodeOf = (state: number, actor: number) => Math.floor(state / strides[actor]!) % size;
    const playerSteps = graph.neighbours.map((next, node) => [...next, node]);
    const lostMoves = new Uint8Array(positions);
    const queue: number[] = [];
    for (let state = 0; state < turnsLeft.length; state++) {
      const player = nodeOf(state, 0);
      if (player !== nodeOf(state, 1) && player !== nodeOf(state, 2)) continue;
      turnsLeft[state] = 0;
      queue.push(state);
    }
    for (const state of queue) {
      const mover = (Math.floor(state / positions) + 2) % 3;
      const to = nodeOf(state, mover);
      for (const from of (mover === 0 ? playerSteps : graph.ghostSteps)[to]!) {
        const before = mover * positions + (state % positions) + (from - to) * strides[mover]!;
        if (turnsLeft[before] !== NEVER) continue;
        if (mover === 0 && ++lostMoves[before]! < playerSteps[from]!.length) continue;
        turnsLeft[before] = turnsLeft[state]! + 1;
        queue.push(before);
      }
    }
  }
}
