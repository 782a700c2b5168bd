import type { Disc } from './Chart.js';

const RINGS = [1 / 3, 2 / 3, 1, 4 / 3, 5 / 3, 2];
const MERIDIANS = [0, 30, 60, 90, 120, 150];

/** The faint rings and meridians of a star chart, which give panning something to hold on to. */
export function Graticule({ rim: { x, y, radius } }: { rim: Disc }) {
  return (
    <g className="graticule" transform={`translate(${x} ${y})`}>
      {RINGS.map((share) => (
        <circle key={share} r={radius * share} />
      ))}
      {MERIDIANS.map((degrees) => (
        <line key={degrees} x1={-2 * radius} x2={2 * radius} transform={`rotate(${degrees})`} />
      ))}
    </g>
  );
}
