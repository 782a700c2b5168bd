import type { ReactNode } from 'react';
import { type Crop, sizeOf } from './crop.js';
import { Terrain } from './Terrain.js';

interface Props {
  rows: readonly string[];
  label: string;
  crop?: Crop;
  children?: ReactNode;
}

/** Where the board is drawn along one axis: in its place, and again past an edge that is in view. */
function offsets(start: number, length: number, cells: number): number[] {
  return [0, ...(start < 0 ? [-cells] : []), ...(start + length > cells ? [cells] : [])];
}

export function Board({ rows, label, crop, children }: Props) {
  const whole = sizeOf(rows);
  const { x, y, width, height } = crop ?? { x: 0, y: 0, ...whole };
  const copies = offsets(x, width, whole.width).flatMap((left) =>
    offsets(y, height, whole.height).map((top) => `translate(${left} ${top})`),
  );
  return (
    <svg className="board" role="img" aria-label={label} viewBox={`-0.5 -0.5 ${width} ${height}`}>
      <g className="field-of-play" style={{ transform: `translate(${-x}px, ${-y}px)` }}>
        {copies.map((transform, index) => (
          <g key={transform} transform={transform} className={index > 0 ? 'wrapped' : undefined}>
            <rect className="floor" x={-0.5} y={-0.5} {...whole} rx={0.4} />
            <Terrain rows={rows} />
            {children}
          </g>
        ))}
      </g>
    </svg>
  );
}
