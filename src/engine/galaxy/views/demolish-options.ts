import type { DemolishOption } from '../dto/planet.dto.js';
import type { Faction } from '../faction.js';
import { notOwned } from '../orders/checks.js';
import { objectionToDemolishing } from '../orders/demolish.js';
import { GAME_OVER } from '../refusals.js';
import { BUILDINGS } from '../rules.js';
import type { Observed } from '../visibility/observe.js';

/** Runs the checks of a `demolish` order for each kind of building. */
export function demolishOptions(galaxy: Observed, id: string, faction: Faction): DemolishOption[] {
  const planet = galaxy.planet(id);
  const general = galaxy.outcome ? GAME_OVER : notOwned(planet, faction);
  return BUILDINGS.map((building) => ({
    building,
    refusal: general ?? objectionToDemolishing(galaxy, planet, building),
  }));
}
