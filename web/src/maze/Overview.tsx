import { useMemo } from 'react';
import { type Crop, sizeOf } from './crop.js';
import type { Scene } from './scene.js';
import { dotsOf } from './Terrain.js';

/** With this few cookies left, each is drawn large enough to be found. */
const FEW_COOKIES = 20;

/** A small map of a board that does not fit: its cookies, its characters and the part in view. */
export function Overview({ scene, crop }: { scene: Scene; crop: Crop }) {
  const { rows, characters, cookiesLeft } = scene;
  const { width, height } = sizeOf(rows);
  // The margin keeps a dot at the board's edge whole.
  const margin = Math.max(width, height) / 20;
  const cookies = useMemo(() => dotsOf(rows, '*'), [rows]);
  return (
    <svg
      className="overview-map"
      role="img"
      aria-label="Overview of the whole maze"
      viewBox={`${-0.5 - margin} ${-0.5 - margin} ${width + 2 * margin} ${height + 2 * margin}`}
    >
      <rect className="floor" x={-0.5} y={-0.5} width={width} height={height} />
      <path className={cookiesLeft > FEW_COOKIES ? 'cookies' : 'cookies few'} d={cookies} />
      <rect className="in-view" {...crop} transform="translate(-.5 -.5)" />
      {Object.entries(characters).map(([actor, { x, y }]) => (
        <path key={actor} className={`sprite ${actor}`} d={`M${x} ${y}h0`} />
      ))}
    </svg>
  );
}
