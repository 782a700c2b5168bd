import type { FactionTotals } from '../dto/faction.dto.js';
import type { Faction } from '../faction.js';
import type { Observed } from '../visibility/observe.js';

export function viewTotals(galaxy: Observed, faction: Faction): FactionTotals {
  const { output, usedBy } = galaxy.materials(faction);
  const planets = galaxy.planets.filter(({ owner }) => owner === faction).length;
  return { output, planets, fleetMaterials: usedBy.ships };
}
