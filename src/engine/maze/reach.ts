import type { Terrain } from './terrain.js';

/**
 * Marks with 1 each cell that can be moved onto, in one move or more, from any of `starts`.
 * All remaining portals count as linked (M8).
 */
export function reachableFrom(terrain: Terrain, starts: readonly number[]): Uint8Array {
  const reached = new Uint8Array(terrain.size);
  const queue = [...starts];
  for (const cell of queue) {
    for (let direction = 0; direction < 4; direction++) {
      const next = terrain.steps[4 * cell + direction]!;
      if (next === cell || reached[next]) continue;
      for (const arrival of terrain.hasPortal(next) ? terrain.portals : [next]) {
        reached[arrival] = 1;
        queue.push(arrival);
      }
    }
  }
  return reached;
}

/** Whether every remaining cookie can be reached from this cell (M23). */
export function canReachAllCookies(terrain: Terrain, from: number): boolean {
  const reached = reachableFrom(terrain, [from]);
  return terrain.cellsWith('cookie').every((cookie) => reached[cookie]);
}
