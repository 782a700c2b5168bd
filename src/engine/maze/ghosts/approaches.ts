import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { distancesFrom, FAR } from './distances.js';
import type { Sight } from './sight.js';

/** A step that the ghost on turn can take. */
export interface Approach {
  /** The direction's number. */
  way: number;
  cell: number;
  /** The moves that are then left to the player, if a portal leads where the ghost would like. */
  distance: number;
}

/** The open ways of the ghost on turn, shortest first. Equal ones come in random order. */
export function approachesIn({ terrain, cells, order, random }: Sight): Approach[] {
  const [here, player] = [cells[order[0]!]!, cells[PLAYER]!];
  const onFoot = distancesFrom(terrain, player, false);
  const afterEntering = distancesAfterEntering(terrain, onFoot);

  const distanceAfter = (cell: number): number => {
    // A sure catch comes before a portal that might lead to one.
    if (cell === player) return -1;
    if (terrain.hasPortal(cell)) return afterEntering(cell);
    if (terrain.portals.length === 0) return onFoot[cell]!;
    const fromCell = distancesFrom(terrain, cell, false);
    return terrain.portals.reduce(
      (least, portal) => Math.min(least, fromCell[portal]! + afterEntering(portal)),
      onFoot[cell]!,
    );
  };
  return random
    .shuffled([0, 1, 2, 3])
    .map((way) => ({ way, cell: terrain.steps[4 * here + way]! }))
    .filter(({ cell }) => cell !== here)
    .map(({ way, cell }) => ({ way, cell, distance: distanceAfter(cell) }))
    .sort((a, b) => a.distance - b.distance);
}

/** At best a portal leads to the exit nearest the player, but never to itself. */
function distancesAfterEntering(terrain: Terrain, onFoot: Int16Array): (portal: number) => number {
  let [nearest, least, secondLeast] = [-1, FAR, FAR];
  for (const exit of terrain.portals) {
    const distance = onFoot[exit]!;
    if (distance < least) [nearest, least, secondLeast] = [exit, distance, least];
    else secondLeast = Math.min(secondLeast, distance);
  }
  return (portal) => (portal === nearest ? secondLeast : least);
}
