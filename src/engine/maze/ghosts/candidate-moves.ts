import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { distanceCache } from './distance-cache.js';
import { type DistanceTable, UNREACHABLE } from './distances.js';
import type { GhostView } from './ghost-view.js';

/** A move that the ghost whose turn it is can make. */
export interface GhostMove {
  /** An index into `DIRECTIONS`. */
  direction: number;
  cell: number;
}

interface CandidateMove extends GhostMove {
  /** The distance to the player after this move, assuming the best exit from any portal. */
  distance: number;
}

/** The moves that no wall blocks, nearest to the player first. Ties come in random order. */
export function candidateMoves({ terrain, cells, order, random }: GhostView): CandidateMove[] {
  const [here, player] = [cells[order[0]!]!, cells[PLAYER]!];
  const onFoot = distanceCache.from(terrain, player, false);
  const afterEntering = distancesAfterEntering(terrain, onFoot);

  const distanceAfter = (cell: number): number => {
    // A sure catch comes before a portal that might lead to one.
    if (cell === player) return -1;
    if (terrain.hasPortal(cell)) return afterEntering(cell);
    if (terrain.portals.length === 0) return onFoot[cell]!;
    const fromCell = distanceCache.from(terrain, cell, false);
    return terrain.portals.reduce(
      (least, portal) => Math.min(least, fromCell[portal]! + afterEntering(portal)),
      onFoot[cell]!,
    );
  };
  return random
    .shuffled([0, 1, 2, 3])
    .map((direction) => ({ direction, cell: terrain.steps[4 * here + direction]! }))
    .filter(({ cell }) => cell !== here)
    .map(({ direction, cell }) => ({ direction, cell, distance: distanceAfter(cell) }))
    .sort((a, b) => a.distance - b.distance);
}

/** At best a portal leads to the exit nearest the player, but never to itself. */
function distancesAfterEntering(
  terrain: Terrain,
  onFoot: DistanceTable,
): (portal: number) => number {
  let [nearest, least, secondLeast] = [-1, UNREACHABLE, UNREACHABLE];
  for (const exit of terrain.portals) {
    const distance = onFoot[exit]!;
    if (distance < least) [nearest, least, secondLeast] = [exit, distance, least];
    else secondLeast = Math.min(secondLeast, distance);
  }
  return (portal) => (portal === nearest ? secondLeast : least);
}
