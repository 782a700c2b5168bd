import { Icon } from '../../ui/Icon.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { enemyOf } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';
import { isFogged } from '../sight.js';

export function Legend() {
  const { galaxy } = useGalaxy();
  const { you } = galaxy;
  return (
    <ul className="legend" aria-label="Legend">
      <li>
        <InlineFactionIcon side={you} /> You
      </li>
      <li>
        <InlineFactionIcon side={enemyOf(you)} /> Enemy
      </li>
      <li>
        <InlineFactionIcon side={null} /> Neutral
      </li>
      <li>
        <Icon name="battle" /> Battle
      </li>
      <li>
        <Icon name="rebellion" /> Rebellion
      </li>
      {isFogged(galaxy) && (
        <li>
          <i className="fog-swatch" /> Out of sight
        </li>
      )}
    </ul>
  );
}
