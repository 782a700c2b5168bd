import type { Planet } from '../../api/types.js';
import { Icon, type IconName } from '../../ui/Icon.js';
import { capitalised } from '../../ui/words.js';

/** Tags any capital, battle or rebellion among the planets. A `brief` tag shows only its icon. */
export function StatusTags({ planets, brief }: { planets: Planet[]; brief?: boolean }) {
  const capitalOf = planets.find((planet) => planet.capitalOf)?.capitalOf;
  const tag = (name: IconName, side = '') => (
    <span className={`tag ${side}`} title={capitalised(name)}>
      <Icon name={name} /> <span className={brief ? 'unseen' : undefined}>{name}</span>
    </span>
  );
  return (
    <>
      {capitalOf && tag('capital', capitalOf)}
      {planets.some((planet) => planet.inBattle) && tag('battle')}
      {planets.some((planet) => planet.status === 'rebellion') && tag('rebellion')}
    </>
  );
}
