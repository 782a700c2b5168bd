import type { Planet } from '../../api/types.js';
import { Icon } from '../../ui/Icon.js';

/** Tags for what is going on at any of some planets. */
export function Troubles({ planets }: { planets: Planet[] }) {
  const capitalOf = planets.find((planet) => planet.capitalOf)?.capitalOf;
  return (
    <>
      {capitalOf && <span className={`tag ${capitalOf}`}>Capital</span>}
      {planets.some((planet) => planet.inBattle) && (
        <span className="tag">
          <Icon name="battle" /> Battle
        </span>
      )}
      {planets.some((planet) => planet.status === 'rebellion') && (
        <span className="tag">
          <Icon name="rebellion" /> Rebellion
        </span>
      )}
    </>
  );
}
