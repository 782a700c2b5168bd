import type { GalaxyEvent } from '../events.js';
import { type Faction, FACTIONS } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import { countMaterials } from '../materials.js';
import { countOutput } from '../output-share.js';

/** G11: a faction that uses more than it has loses aid first, and is in shortage if that is not enough. */
export function shortage(galaxy: Galaxy, events: GalaxyEvent[]): void {
  const materials = countMaterials(galaxy);
  // The output is summed here, so that a cycle counts the materials only once.
  countOutput(galaxy, materials);
  for (const faction of FACTIONS) {
    if (!galaxy.knowsEconomyOf(faction)) continue;
    const { free, usedBy } = materials[faction];
    const excess = Math.min(-free, usedBy.aid);
    if (excess > 0) cutAid(galaxy, faction, excess, events);

    const deficit = -free - usedBy.aid;
    const isShort = deficit > 0;
    if (isShort === galaxy.shortage[faction]) continue;
    galaxy.shortage[faction] = isShort;
    events.push(
      isShort ? { type: 'shortage-began', faction, deficit } : { type: 'shortage-ended', faction },
    );
  }
}

/** G37: the newest aid is cut first. */
function cutAid(galaxy: Galaxy, faction: Faction, excess: number, events: GalaxyEvent[]): void {
  const aided = galaxy.planets.filter((planet) => planet.aidFrom(faction) > 0);
  aided.sort((a, b) => b.aid[faction]!.serial - a.aid[faction]!.serial);
  for (const planet of aided) {
    if (excess === 0) break;
    const aid = planet.aid[faction]!;
    const cut = Math.min(excess, aid.materials);
    excess -= cut;
    aid.materials -= cut;
    if (aid.materials === 0) planet.aid[faction] = null;
    events.push({ type: 'aid-cut', faction, planetId: planet.id, cut, materials: aid.materials });
  }
}
