import type { GalaxyEvent } from '../events.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';

/** G19, G20, G23: aid and occupation are summed, and move loyalty together. */
export function loyalty(galaxy: Galaxy, events: GalaxyEvent[]): void {
  const { occupationUnits } = galaxy.rules.constants;
  for (const planet of galaxy.planets) {
    const { red, blue } = planet.aid;
    if (!red && !blue && !planet.occupied) continue;

    let towardRed = (red?.materials ?? 0) - (blue?.materials ?? 0);
    if (planet.occupied) towardRed += (planet.controller === 'red' ? 1 : -1) * occupationUnits;
    planet.loyalty.shift('red', towardRed);

    if (red && !blue) endIfFulfilled(planet, 'red', events);
    if (blue && !red) endIfFulfilled(planet, 'blue', events);
  }
}

function endIfFulfilled(planet: Planet, faction: Faction, events: GalaxyEvent[]): void {
  const { materials, untilPercent } = planet.aid[faction]!;
  if (planet.loyalty.unitsOf(faction) < untilPercent * planet.loyalty.unitsPerPercent) return;
  planet.aid[faction] = null;
  events.push({ type: 'aid-fulfilled', faction, planetId: planet.id, materials, untilPercent });
}
