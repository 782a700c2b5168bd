import { memo } from 'react';
import type { Point } from '../api/types.js';

function cellsOf(rows: readonly string[], symbol: string): Point[] {
  return rows.flatMap((row, y) =>
    row.split('').flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])),
  );
}

/** A path with a dot on each cell that holds the symbol. */
export function dotsOf(rows: readonly string[], symbol: string): string {
  return cellsOf(rows, symbol)
    .map(({ x, y }) => `M${x} ${y}h0`)
    .join('');
}

/** A path through the centres of adjacent walls. A narrow stroke over a wide one outlines them. */
function wallPath(rows: readonly string[]): string {
  const isWall = (x: number, y: number) => rows[y]?.[x] === '#';
  const strokes = cellsOf(rows, '#').map(({ x, y }) => {
    const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
    if (right && below && isWall(x + 1, y + 1)) return `M${x} ${y}h1v1h-1Z`;
    return `M${x} ${y}h${Number(right)}M${x} ${y}v${Number(below)}`;
  });
  return strokes.join('');
}

/** Takes the walls alone, as a string, so that eating a cookie does not rebuild the path. */
const Walls = memo(function Walls({ plan }: { plan: string }) {
  const path = wallPath(plan.split('\n'));
  return (
    <>
      <path className="wall-edge" d={path} />
      <path className="wall" d={path} />
    </>
  );
});

/** Walls, cookies and portals, with each cell's centre on whole coordinates. */
export const Terrain = memo(function Terrain({ rows }: { rows: readonly string[] }) {
  return (
    <>
      <Walls plan={rows.join('\n').replace(/[*&]/g, ' ')} />
      <path className="cookies" d={dotsOf(rows, '*')} />
      {cellsOf(rows, '&').map(({ x, y }) => (
        <g key={`${x} ${y}`} className="portal" transform={`translate(${x} ${y})`}>
          <circle r={0.44} />
          <path d="M0 0a.07.07 0 0 1 .14 0 .16.16 0 0 1-.32 0 .25.25 0 0 1 .5 0 .34.34 0 0 1-.34.34" />
        </g>
      ))}
    </>
  );
});
