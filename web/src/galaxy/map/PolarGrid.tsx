import type { Disc } from './MapLayout.js';

const RINGS = [1 / 3, 2 / 3, 1, 4 / 3, 5 / 3, 2];
const SPOKES = [0, 30, 60, 90, 120, 150];

/** A faint background grid, which makes panning visible in empty space. */
export function PolarGrid({ rim: { x, y, radius } }: { rim: Disc }) {
  return (
    <g className="polar-grid" transform={`translate(${x} ${y})`}>
      {RINGS.map((share) => (
        <circle key={share} r={radius * share} />
      ))}
      {SPOKES.map((degrees) => (
        <line key={degrees} x1={-2 * radius} x2={2 * radius} transform={`rotate(${degrees})`} />
      ))}
    </g>
  );
}
