import type { Faction } from '../faction.js';
import { objectionToQueueing, objectionToStarting } from '../orders/build.js';
import { GAME_OVER, type Objection } from '../refusals.js';
import type { Observed } from '../visibility/observe.js';

export interface BuildOption {
  item: string;
  materials: number;
  /** How long it takes once started. Null for a ship on a planet with no factory. */
  cycles: number | null;
  /** Whether the order would be taken without `queue`, and with it. */
  canStart: boolean;
  canQueue: boolean;
  /** Why it cannot start now. */
  refusal: Objection | null;
}

/** What a `build` order for each item would meet with, by the order's own checks. */
export function buildOptions(galaxy: Observed, planetId: string, faction: Faction): BuildOption[] {
  const planet = galaxy.planet(planetId);
  const { free } = galaxy.materials(faction);
  const over = galaxy.outcome && GAME_OVER;
  return galaxy.catalogue.items.map((item) => {
    const refusal = over ?? objectionToStarting(planet, faction, item, free);
    return {
      item: item.id,
      materials: item.materials,
      cycles: planet.cyclesFor(item),
      canStart: !refusal,
      canQueue: !(over ?? objectionToQueueing(planet, faction, item)),
      refusal,
    };
  });
}
