import type { Maze, Move } from '../../../src/engine/maze/index.js';
import type { Atlas } from './atlas.js';
import type { Player } from './player.js';

const NEVER = 0xffff;

/**
 * Has solved a screen without portals against two ghosts, by retrograde analysis. He escapes for
 * ever where that is possible, and otherwise lasts as long as anyone can.
 */
export class PerfectPlayer implements Player {
  private readonly size: number;
  /** The turns left until a forced catch, by `index`. */
  private readonly turnsLeft: Uint16Array;

  constructor(private readonly atlas: Atlas) {
    this.size = atlas.cells.length;
    this.turnsLeft = new Uint16Array(3 * this.size ** 3).fill(NEVER);
    this.solve();
  }

  /** The most moves that he can make from here when it is his turn, or null if he can escape. */
  movesLeft(places: readonly number[]): number | null {
    const turns = this.turnsLeft[this.index(0, places)]!;
    return turns === NEVER ? null : Math.ceil(turns / 3);
  }

  choose(maze: Maze): Move {
    const places = this.atlas.placesIn(maze);
    const here = places[0]!;
    const lasts = (to: number) => this.turnsLeft[this.index(1, places.with(0, to))]!;
    const options = [here, ...this.atlas.neighbours[here]!];
    const best = options.reduce((a, b) => (lasts(b) > lasts(a) ? b : a));
    return this.atlas.moveBetween(here, best);
  }

  private index(mover: number, [player, ghost1, ghost2]: readonly number[]): number {
    return ((mover * this.size + player!) * this.size + ghost1!) * this.size + ghost2!;
  }

  /**
   * Works back from every catch. A ghost's position is won as soon as one move leads to a won one,
   * and the player's is lost when the last of his moves does.
   */
  private solve(): void {
    const { size, turnsLeft, atlas } = this;
    const strides = [size * size, size, 1];
    const positions = size ** 3;
    const placeOf = (state: number, actor: number) => Math.floor(state / strides[actor]!) % size;
    const playerSteps = atlas.neighbours.map((next, place) => [...next, place]);
    const lostMoves = new Uint8Array(positions);
    const queue: number[] = [];
    for (let state = 0; state < turnsLeft.length; state++) {
      const player = placeOf(state, 0);
      if (player !== placeOf(state, 1) && player !== placeOf(state, 2)) continue;
      turnsLeft[state] = 0;
      queue.push(state);
    }
    for (const state of queue) {
      const mover = (Math.floor(state / positions) + 2) % 3;
      const to = placeOf(state, mover);
      for (const from of (mover === 0 ? playerSteps : atlas.ghostSteps)[to]!) {
        const before = mover * positions + (state % positions) + (from - to) * strides[mover]!;
        if (turnsLeft[before] !== NEVER) continue;
        if (mover === 0 && ++lostMoves[before]! < playerSteps[from]!.length) continue;
        turnsLeft[before] = turnsLeft[state]! + 1;
        queue.push(before);
      }
    }
  }
}
