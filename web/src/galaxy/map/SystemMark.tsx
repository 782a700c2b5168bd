import type { Point } from '../../api/types.js';
import { distance } from '../selectors.js';
import type { Disc } from './MapLayout.js';

const TICKS = 72;

/** Draws a star, its planets' orbits, and a ring of ticks around them. */
export function SystemMark({ disc, planets }: { disc: Disc; planets: Point[] }) {
  return (
    <g transform={`translate(${disc.x} ${disc.y})`}>
      <circle className="target" r={disc.radius} />
      <circle
        className="dial"
        r={disc.radius}
        strokeDasharray={`1 ${(2 * Math.PI * disc.radius) / TICKS - 1}`}
      />
      {planets.map((planet, index) => (
        <circle key={index} className="orbit" r={distance(disc, planet)} />
      ))}
      <circle r={disc.radius * 0.36} fill="url(#starlight)" />
    </g>
  );
}
