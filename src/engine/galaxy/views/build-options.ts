import type { BuildOption } from '../dto/planet.dto.js';
import type { Faction } from '../faction.js';
import { objectionToQueueing, objectionToStarting } from '../orders/build.js';
import { GAME_OVER } from '../refusals.js';
import type { Observed } from '../visibility/observe.js';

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
