import type { GhostView } from '../ghosts/ghost-view.js';
import { DIRECTIONS, type Move } from '../moves.js';
import { PLAYER } from '../turn.js';

/** A cost of the player's stepping into a cell. */
export type Cost = (cell: number) => number;

/**
 * The step that costs least. The first cost decides, each later one breaks the ties that are left,
 * and a last tie is drawn at random.
 *
 * The player passes only when walled in. Otherwise it could wait for ever on a portal that has
 * turned into a wall, where no ghost can catch it (M15).
 */
export function bestStep({ terrain, cells, random }: GhostView, costs: Cost[]): Move {
  const here = cells[PLAYER]!;
  const ahead = (direction: number) => terrain.steps[4 * here + direction]!;
  let directions = [0, 1, 2, 3].filter((direction) => ahead(direction) !== here);
  if (directions.length === 0) return 'pass';
  for (const costOf of costs) {
    if (directions.length === 1) break;
    const values = directions.map((direction) => costOf(ahead(direction)));
    const least = Math.min(...values);
    directions = directions.filter((_, index) => values[index] === least);
  }
  return DIRECTIONS[random.pick(directions)]!;
}
