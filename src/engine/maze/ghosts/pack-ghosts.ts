import { DIRECTIONS } from '../moves.js';
import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { chaseGhosts } from './chase-ghosts.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Each ghost in turn shrinks the region that the player can reach first. */
export const packGhosts: GhostStrategy = {
  choose(maze) {
    const { terrain, cells, order } = maze.sight;
    const me = order[0]!;
    const regions = DIRECTIONS.map((_, way) =>
      regionOf(terrain, cells.with(me, terrain.steps[4 * cells[me]! + way]!)),
    );
    const least = Math.min(...regions);
    const direct = chaseGhosts.choose(maze);
    return regions[DIRECTIONS.indexOf(direct)] === least
      ? direct
      : DIRECTIONS[regions.indexOf(least)]!;
  },
};

function regionOf(terrain: Terrain, cells: readonly number[]): number {
  const owners = new Int8Array(terrain.size).fill(-1);
  const queue = cells.toReversed();
  cells.forEach((cell, actor) => (owners[cell] = actor));
  for (const cell of queue) {
    for (const next of terrain.steps.subarray(4 * cell, 4 * cell + 4)) {
      if (owners[next] !== -1) continue;
      owners[next] = owners[cell]!;
      queue.push(next);
    }
  }
  return queue.filter((cell) => owners[cell] === PLAYER).length;
}
