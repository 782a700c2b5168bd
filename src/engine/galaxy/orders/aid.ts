import { enemyOf } from '../faction.js';
import { lackOfMaterials } from '../materials.js';
import { refuse } from '../refusals.js';
import { refuseIf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

export const DEFAULT_UNTIL_PERCENT = 100;

/** G19 to G21. Aid that is raised counts as a new order (G37); otherwise it keeps its age. */
export function aid({ galaxy, faction, events }: OrderContext, order: OrderOf<'aid'>): OrderResult {
  const { materials } = order;
  const untilPercent = order.untilPercent ?? DEFAULT_UNTIL_PERCENT;
  const planet = galaxy.planet(order.planetId);
  if (!Number.isInteger(materials) || materials < 0) {
    refuse('invalid-order', 'Aid is a whole number of materials, 0 or more.');
  }
  if (!Number.isFinite(untilPercent) || untilPercent < 0 || untilPercent > 100) {
    refuse('invalid-order', 'untilPercent runs from 0 to 100.');
  }
  const standing = planet.aid[faction];
  const rise = materials - planet.aidFrom(faction);
  if (rise > 0) {
    const what = standing ? `Raising the aid to ${materials}` : 'The aid';
    refuseIf(lackOfMaterials(what, rise, galaxy.materials(faction).free));
  }

  if (materials === 0) {
    planet.aid[faction] = null;
    return {};
  }
  const serial = standing && rise <= 0 ? standing.serial : galaxy.serials.nextAid();
  planet.aid[faction] = { materials, untilPercent, serial };
  if (!standing && planet.owner === enemyOf(faction)) {
    events.push({ type: 'planet-courted', faction, planetId: planet.id, materials });
  }
  return {};
}
