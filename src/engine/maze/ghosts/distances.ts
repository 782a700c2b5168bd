import type { Terrain } from '../terrain.js';

export const UNREACHABLE = 0x7fff;

/** The fewest moves from one cell to each cell, or `UNREACHABLE`. Games share these tables. */
export type DistanceTable = Readonly<Int16Array>;

/** Working space with room for any cell. Nothing in it outlives a call. */
const queue = new Uint16Array(2 ** 16);

/**
 * A breadth-first search from `start`, with wrapping.
 *
 * @param throughPortals whether a portal may lead to any other, or is where a route ends
 */
export function measureDistances(
  terrain: Terrain,
  start: number,
  throughPortals: boolean,
): DistanceTable {
  const { steps, size, portals } = terrain;
  const distances = new Int16Array(size).fill(UNREACHABLE);
  let portalsAreAhead = throughPortals;
  let head = 0;
  let tail = 1;
  queue[0] = start;
  distances[start] = 0;
  while (head < tail) {
    const cell = queue[head++]!;
    const distance = distances[cell]! + 1;
    for (let step = 4 * cell; step < 4 * cell + 4; step++) {
      const next = steps[step]!;
      if (distances[next] !== UNREACHABLE) continue;
      if (!terrain.hasPortal(next)) {
        distances[next] = distance;
        queue[tail++] = next;
      } else if (portalsAreAhead) {
        portalsAreAhead = false;
        for (const exit of portals) {
          if (exit === start) continue;
          distances[exit] = distance;
          queue[tail++] = exit;
        }
      } else {
        distances[next] = distance;
      }
    }
  }
  return distances;
}
