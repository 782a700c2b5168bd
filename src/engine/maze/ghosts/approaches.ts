import type { Sight } from './sight.js';

/** A step that the ghost on turn can take. */
export interface Approach {
  /** The direction's number. */
  way: number;
  cell: number;
  /** The moves that are then left to the player, if portals lead where the ghost would like. */
  distance: number;
}

/** The open ways of the ghost on turn, shortest first. Equal ones come in random order. */
export function approachesIn(
  { terrain, cells, order, random }: Sight,
  toPlayer: Int16Array,
): Approach[] {
  const here = cells[order[0]!]!;
  return random
    .shuffled([0, 1, 2, 3])
    .map((way) => {
      const cell = terrain.steps[4 * here + way]!;
      return { way, cell, distance: toPlayer[cell]! };
    })
    .filter(({ cell }) => cell !== here)
    .sort((a, b) => a.distance - b.distance);
}
