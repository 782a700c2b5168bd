import type { GalaxyEvent } from '../events.js';
import { type Faction, FACTIONS } from '../faction.js';
import type { Galaxy } from '../galaxy.js';

/** G11: a faction that uses more than it has loses aid first, and is in shortage if that is not enough. */
export function shortage(galaxy: Galaxy, events: GalaxyEvent[]): void {
  for (const faction of FACTIONS) {
    const { free } = galaxy.materials(faction);
    const deficit = free < 0 ? cutAid(galaxy, faction, -free, events) : 0;
    const isShort = deficit > 0;
    if (isShort === galaxy.shortage[faction]) continue;
    galaxy.shortage[faction] = isShort;
    events.push(
      isShort ? { type: 'shortage-began', faction, deficit } : { type: 'shortage-ended', faction },
    );
  }
}

/** Cuts the newest aid first (G37), and returns the deficit that is left. */
function cutAid(galaxy: Galaxy, faction: Faction, deficit: number, events: GalaxyEvent[]): number {
  const aided = galaxy.planets.filter((planet) => planet.aidFrom(faction) > 0);
  aided.sort((a, b) => b.aid[faction]!.serial - a.aid[faction]!.serial);
  for (const planet of aided) {
    if (deficit === 0) break;
    const aid = planet.aid[faction]!;
    const cut = Math.min(deficit, aid.materials);
    deficit -= cut;
    aid.materials -= cut;
    if (aid.materials === 0) planet.aid[faction] = null;
    events.push({ type: 'aid-cut', faction, planetId: planet.id, cut, materials: aid.materials });
  }
  return deficit;
}
