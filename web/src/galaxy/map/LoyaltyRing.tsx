import type { Faction, Planet } from '../../api/types.js';
import { enemyOf } from '../selectors.js';

interface Props {
  planet: Planet;
  you: Faction;
  radius: number;
  detailed: boolean;
}

/** Your share runs clockwise from the top as a thick arc, and the enemy's is the thin rest. */
export function LoyaltyRing({ planet, you, radius, detailed }: Props) {
  const tick = detailed ? 9 : 4;
  return (
    <g className={`loyalty-ring ${detailed ? 'detailed' : ''}`}>
      <circle className={`theirs ${enemyOf(you)}`} r={radius} />
      <circle
        className={`yours ${you}`}
        r={radius}
        pathLength={100}
        strokeDasharray={`${planet.loyalty[you]} 100`}
        transform="rotate(-90)"
      />
      <path d={`M${radius - tick} 0h${2 * tick}M${tick - radius} 0h${-2 * tick}`} />
      {detailed && (
        <>
          <text x={radius + 26} y={4}>
            25%
          </text>
          <text x={-radius - 26} y={4}>
            75%
          </text>
        </>
      )}
    </g>
  );
}
