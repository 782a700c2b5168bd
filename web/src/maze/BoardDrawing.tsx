import type { Drawing, DrawingPlace } from '../api/types.js';
import { DrawingLayer } from '../game/debug/DrawingLayer.js';

/** A bot's drawing, in the board's units. `cell` is the size of a cell in pixels. */
export function BoardDrawing({ drawing, cell }: { drawing: Drawing; cell: number }) {
  const locate = ({ x, y }: DrawingPlace) =>
    x === undefined || y === undefined
      ? undefined
      : { x: (x + 0.5) * cell, y: (y + 0.5) * cell, radius: cell / 2 };
  return (
    <g transform={`translate(-.5 -.5) scale(${1 / cell})`}>
      <DrawingLayer drawing={drawing} locate={locate} shape="square" />
    </g>
  );
}
