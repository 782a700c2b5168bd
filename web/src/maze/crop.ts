import type { Point } from '../api/types.js';
import type { Size } from '../ui/useSize.js';
import type { Scene } from './scene.js';

/** A rectangle of cells. It may reach past the board's edges. */
export type Crop = Point & Size;

const MIN_CELL_PIXELS = 13;
/** How many cells beyond an edge are shown, so that a ghost behind a tunnel can be seen. */
const WRAP_CELLS = 4;

export const sizeOf = (rows: readonly string[]): Size => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

function span(cells: number, pixels: number, centre: number): [start: number, length: number] {
  const length = Math.max(1, Math.floor(pixels / MIN_CELL_PIXELS));
  if (length >= cells) return [0, cells];
  const start = centre - (length >> 1);
  return [Math.max(-WRAP_CELLS, Math.min(cells - length + WRAP_CELLS, start)), length];
}

/** The cells around the player that fit the room, or nothing if the whole board fits. */
export function cropOf(
  { rows, characters: { player } }: Scene,
  room: Size | null,
): Crop | undefined {
  if (!room || !player) return undefined;
  const board = sizeOf(rows);
  const [x, width] = span(board.width, room.width, player.x);
  const [y, height] = span(board.height, room.height, player.y);
  return width < board.width || height < board.height ? { x, y, width, height } : undefined;
}
