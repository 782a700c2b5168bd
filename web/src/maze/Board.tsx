import type { ReactNode } from 'react';
import { Terrain } from './Terrain.js';

interface Props {
  rows: readonly string[];
  label: string;
  children?: ReactNode;
}

export function Board({ rows, label, children }: Props) {
  const width = rows[0]?.length ?? 0;
  return (
    <svg
      className="board"
      role="img"
      aria-label={label}
      viewBox={`-0.6 -0.6 ${width + 0.2} ${rows.length + 0.2}`}
    >
      <rect className="floor" x={-0.5} y={-0.5} width={width} height={rows.length} rx={0.4} />
      <Terrain rows={rows} />
      {children}
    </svg>
  );
}
