import type { ReactNode } from 'react';
import type { Point } from '../api/types.js';
import type { Size } from '../ui/useSize.js';
import { Terrain } from './Terrain.js';

/** A rectangle of cells. */
export type Crop = Point & Size;

interface Props {
  rows: readonly string[];
  label: string;
  crop?: Crop;
  children?: ReactNode;
}

export function Board({ rows, label, crop, children }: Props) {
  const whole = { width: rows[0]?.length ?? 0, height: rows.length };
  const { x, y, width, height } = crop ?? { x: 0, y: 0, ...whole };
  return (
    <svg className="board" role="img" aria-label={label} viewBox={`-0.5 -0.5 ${width} ${height}`}>
      <g className="field-of-play" style={{ transform: `translate(${-x}px, ${-y}px)` }}>
        <rect className="floor" x={-0.5} y={-0.5} {...whole} rx={0.4} />
        <Terrain rows={rows} />
        {children}
      </g>
    </svg>
  );
}
