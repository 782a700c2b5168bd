import { FactionIcon } from '../FactionIcon.js';

const ORBITS = [
  { radius: 34, degrees: 200, size: 5, side: null },
  { radius: 56, degrees: 320, size: 10, side: 'red' },
  { radius: 76, degrees: 60, size: 6, side: null },
  { radius: 96, degrees: 160, size: 10, side: 'blue' },
] as const;

/** The launcher's picture of a star system. */
export function SystemPicture() {
  return (
    <svg className="system-picture" viewBox="-120 -120 240 240" aria-hidden>
      <circle className="dial" r={115} pathLength={240} />
      <circle className="halo" r={21} />
      <circle className="sun" r={13} />
      {ORBITS.map(({ radius, degrees, size, side }) => (
        <g key={radius} transform={`rotate(${degrees})`}>
          <circle className="orbit" r={radius} />
          <g className="turning" style={{ animationDuration: `${radius * 1.5}s` }}>
            <g transform={`translate(${radius}) rotate(${-degrees})`}>
              <FactionIcon side={side} radius={size} />
            </g>
          </g>
        </g>
      ))}
    </svg>
  );
}
