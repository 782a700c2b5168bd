import { Icon } from '../../ui/Icon.js';
import { InlineCrest } from '../Crest.js';
import { enemyOf } from '../facts.js';
import { useBridge } from '../useBridge.js';

export function Legend() {
  const { you } = useBridge().galaxy;
  return (
    <ul className="legend" aria-label="Legend">
      <li>
        <InlineCrest side={you} /> You
      </li>
      <li>
        <InlineCrest side={enemyOf(you)} /> Enemy
      </li>
      <li>
        <InlineCrest side={null} /> Neutral
      </li>
      <li>
        <Icon name="battle" /> Battle
      </li>
      <li>
        <Icon name="rebellion" /> Rebellion
      </li>
    </ul>
  );
}
