import { isBuilding } from '../catalogue.js';
import type { Galaxy } from '../galaxy.js';
import { lackOfMaterials } from '../materials.js';
import type { Planet } from '../planet.js';
import { type Objection, refuse } from '../refusals.js';
import type { Building } from '../rules.js';
import { ownPlanet, refuseIf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G11: removes one building, which frees its slot and its materials at once. */
export function demolish(context: OrderContext, order: OrderOf<'demolish'>): OrderResult {
  const { galaxy } = context;
  const { building } = order;
  const planet = ownPlanet(context, order.planetId);
  if (!isBuilding(building)) refuse('unknown-item', 'The buildings are mine, factory and defence.');
  refuseIf(objectionToDemolishing(galaxy, planet, building));

  planet.demolish(building);
  return {};
}

/** The planet must be owned by the faction that gives the order. */
export function objectionToDemolishing(
  galaxy: Galaxy,
  planet: Planet,
  building: Building,
): Objection | null {
  const count = planet.count(building);
  if (count === 0)
    return { code: 'no-such-building', detail: `${planet.name} has no ${building}.` };
  if (planet.capitalOf && (building === 'mine' || (building === 'defence' && count === 1))) {
    const detail = 'A capital’s mines and its last defence cannot be demolished.';
    return { code: 'building-protected', detail };
  }
  if (building !== 'mine') return null;
  const { free } = galaxy.materials(planet.owner!);
  return lackOfMaterials('Doing without a mine', galaxy.rules.constants.mineOutput, free);
}
