import { isBuilding } from '../catalogue.js';
import { lackOfMaterials } from '../materials.js';
import { refuse } from '../refusals.js';
import { ownPlanet, refuseIf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G11. */
export function demolish(context: OrderContext, order: OrderOf<'demolish'>): OrderResult {
  const { galaxy, faction } = context;
  const { building } = order;
  const planet = ownPlanet(context, order.planetId);
  if (!isBuilding(building)) refuse('unknown-item', 'The buildings are mine, factory and defence.');

  const count = planet.count(building);
  if (count === 0) refuse('no-such-building', `${planet.name} has no ${building}.`);
  if (planet.capitalOf && (building === 'mine' || (building === 'defence' && count === 1))) {
    refuse('building-protected', 'A capital’s mines and its last defence cannot be demolished.');
  }
  if (building === 'mine') {
    const { mineOutput } = galaxy.rules.constants;
    refuseIf(lackOfMaterials('Doing without a mine', mineOutput, galaxy.materials(faction).free));
  }

  planet.demolish(building);
  return {};
}
