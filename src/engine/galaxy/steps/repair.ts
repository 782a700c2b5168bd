import type { GalaxyEvent } from '../events.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';

/** G35, G36: repairs garrisons, and ships that are at a planet of their own faction. */
export function repair(galaxy: Galaxy, events: GalaxyEvent[]): void {
  for (const planet of galaxy.planets) {
    if (planet.garrison.isDamaged && canRepair(galaxy, planet)) planet.garrison.repair();
  }
  for (const fleet of galaxy.fleets) {
    const { planet, faction } = fleet;
    if (!fleet.isDamaged || planet?.owner !== faction || !canRepair(galaxy, planet)) continue;
    fleet.repair(galaxy.rules.constants.repairPercent);
    if (fleet.endurance < fleet.maxEndurance) continue;
    events.push({ type: 'fleet-repaired', faction, planetId: planet.id, fleetId: fleet.id });
  }
}

function canRepair(galaxy: Galaxy, planet: Planet): boolean {
  if (planet.occupied || planet.foughtAt === galaxy.cycle) return false;
  return !planet.owner || !galaxy.shortage[planet.owner];
}
