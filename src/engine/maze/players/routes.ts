import type { Terrain } from '../terrain.js';

/** Says something of a cell that the player would enter on the given move, counted from 1. */
export type CellTest = (cell: number, move: number) => boolean;

/** Working space with room for any cell. Nothing in it outlives a call. */
const queue = new Uint16Array(2 ** 16);
const movesTo = new Uint16Array(2 ** 16);

/**
 * The fewest moves to a goal, or `Infinity`, for a player whose first move is into `first`.
 * It is a breadth-first search on foot: a route may end on a portal, but does not go through one.
 */
export function movesToGoal(
  terrain: Terrain,
  first: number,
  isGoal: CellTest,
  mayEnter: CellTest = () => true,
): number {
  if (!mayEnter(first, 1)) return Infinity;
  movesTo.fill(0, 0, terrain.size);
  movesTo[first] = 1;
  queue[0] = first;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    const moves = movesTo[cell]!;
    if (isGoal(cell, moves)) return moves;
    if (terrain.hasPortal(cell)) continue;
    for (let step = 4 * cell; step < 4 * cell + 4; step++) {
      const next = terrain.steps[step]!;
      if (movesTo[next] !== 0 || !mayEnter(next, moves + 1)) continue;
      movesTo[next] = moves + 1;
      queue[tail++] = next;
    }
  }
  return Infinity;
}
