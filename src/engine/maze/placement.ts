import { reachableFrom } from './reach.js';
import type { Terrain } from './terrain.js';
import type { Point } from './turn.js';

/** The start cells of the player and then of each ghost (M6 to M8). */
export function startCells(terrain: Terrain, ghostCount: number): number[] {
  const [right, bottom] = [terrain.width - 1, terrain.height - 1];
  const corners = [
    { x: 0, y: 0 },
    { x: right, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
  ];
  const fitness = startFitness(terrain);
  const player = nearestOfTheFittest(terrain, fitness, { x: right / 2, y: bottom / 2 });
  fitness[player] = -1;
  const ghosts = corners
    .slice(0, ghostCount)
    .map((corner) => nearestOfTheFittest(terrain, fitness, corner));
  return [player, ...ghosts];
}

/**
 * Best is a floor cell that leads to a cookie, then any floor cell. A screen whose only floor cell
 * is the player's must still hold its ghosts (M5): they take a portal, or failing that a wall.
 */
function startFitness(terrain: Terrain): Int8Array {
  const leadsToCookie = reachableFrom(terrain, terrain.cellsWith('cookie'));
  return new Int8Array(terrain.size).map((_, cell) => {
    const tile = terrain.tileAt(cell);
    if (tile === 'wall') return 0;
    return tile === 'portal' ? 1 : 2 + leadsToCookie[cell]!;
  });
}

/** Cells are tried in reading order, so a tie goes to the upper one, then the left one (M7). */
function nearestOfTheFittest(terrain: Terrain, fitness: Int8Array, target: Point): number {
  let [best, bestDistance] = [0, Infinity];
  for (let cell = 0; cell < terrain.size; cell++) {
    const advantage = fitness[cell]! - fitness[best]!;
    if (advantage < 0) continue;
    const { x, y } = terrain.pointOf(cell);
    const distance = Math.abs(x - target.x) + Math.abs(y - target.y);
    if (advantage > 0 || distance < bestDistance) [best, bestDistance] = [cell, distance];
  }
  return best;
}
