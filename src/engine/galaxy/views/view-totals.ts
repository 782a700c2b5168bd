import type { Faction } from '../faction.js';
import type { Observed } from '../visibility/observe.js';

/** The figures that show how well a faction is doing. */
export interface FactionTotals {
  output: number;
  planets: number;
  fleetMaterials: number;
}

export function viewTotals(galaxy: Observed, faction: Faction): FactionTotals {
  const { output, usedBy } = galaxy.materials(faction);
  const planets = galaxy.planets.filter(({ owner }) => owner === faction).length;
  return { output, planets, fleetMaterials: usedBy.ships };
}
