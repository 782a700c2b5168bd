import type { Faction, Planet } from '../../api/types.js';
import { percent } from '../../ui/words.js';
import { enemyOf } from '../selectors.js';

/** Your share from the left, solid, and the enemy's hatched, with marks at 25% and 75%. */
export function LoyaltyBar({ planet, you }: { planet: Planet; you: Faction }) {
  const share = planet.loyalty[you];
  return (
    <span
      className={`loyalty-bar ${enemyOf(you)}`}
      role="img"
      aria-label={`${percent(share)} loyal to you`}
    >
      <i className={you} style={{ width: `${share}%` }} />
    </span>
  );
}
