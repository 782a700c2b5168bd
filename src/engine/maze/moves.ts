/** A direction's index in this list is its number in `Terrain.steps`. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const MOVES = [...DIRECTIONS, 'pass'] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type Move = (typeof MOVES)[number];
