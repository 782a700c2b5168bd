import { Icon } from '../../ui/Icon.js';
import { InlineFactionIcon } from '../FactionIcon.js';
import { enemyOf } from '../selectors.js';
import { useGalaxy } from '../GalaxyContext.js';

export function Legend() {
  const { galaxy, secrecy } = useGalaxy();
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
      {secrecy === 'fog' && (
        <li>
          <i className="fog-swatch" /> Out of sight
        </li>
      )}
    </ul>
  );
}
