import type { Point } from '../input/point.dto.js';
import { reachableFrom } from './reach.js';
import type { Terrain } from './terrain.js';

/** The start cells of the player and then of each ghost (M6 to M8). */
export function startCells(terrain: Terrain, ghostCount: number): number[] {
  const [right, bottom] = [terrain.width - 1, terrain.height - 1];
  const corners = [
    { x: 0, y: 0 },
    { x: right, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
  ];
  const ranks = rankCells(terrain);
  const player = nearestOfBestRank(terrain, ranks, { x: right / 2, y: bottom / 2 });
  ranks[player] = -1;
  const ghosts = corners
    .slice(0, ghostCount)
    .map((corner) => nearestOfBestRank(terrain, ranks, corner));
  return [player, ...ghosts];
}

/**
 * Ranks each cell as a start cell. From best to worst: floor that leads to a cookie, other floor,
 * a portal, a wall. The last two are for ghosts when the player has the only floor cell (M5).
 */
function rankCells(terrain: Terrain): Int8Array {
  const leadsToCookie = reachableFrom(terrain, terrain.cellsWith('cookie'));
  return new Int8Array(terrain.size).map((_, cell) => {
    const tile = terrain.tileAt(cell);
    if (tile === 'wall') return 0;
    return tile === 'portal' ? 1 : 2 + leadsToCookie[cell]!;
  });
}

/** Cells are tried in reading order, so a tie goes to the upper one, then the left one (M7). */
function nearestOfBestRank(terrain: Terrain, ranks: Int8Array, target: Point): number {
  let [best, bestDistance] = [0, Infinity];
  for (let cell = 0; cell < terrain.size; cell++) {
    const advantage = ranks[cell]! - ranks[best]!;
    if (advantage < 0) continue;
    const { x, y } = terrain.pointOf(cell);
    const distance = Math.abs(x - target.x) + Math.abs(y - target.y);
    if (advantage > 0 || distance < bestDistance) [best, bestDistance] = [cell, distance];
  }
  return best;
}
