import type { GalaxyEvent } from '../events.js';
import type { Faction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';
import type { Constants } from '../rules.js';

/** G19, G20, G23: aid and occupation are summed, and move loyalty together. */
export function loyalty(galaxy: Pick<Galaxy, 'planets' | 'rules'>, events: GalaxyEvent[]): void {
  for (const planet of galaxy.planets) {
    const { red, blue } = planet.aid;
    if (!red && !blue && !planet.occupied) continue;

    planet.redUnitsMoved = redUnitsPerCycle(planet, galaxy.rules.constants);
    planet.loyalty.shift('red', planet.redUnitsMoved);

    if (red && !blue) endIfFulfilled(planet, 'red', events);
    if (blue && !red) endIfFulfilled(planet, 'blue', events);
  }
}

/** How far a cycle moves the planet's loyalty toward red. It is negative toward blue. */
export function redUnitsPerCycle(planet: Planet, { occupationUnits }: Constants): number {
  const byAid = planet.aidUnits('red') - planet.aidUnits('blue');
  if (!planet.occupied) return byAid;
  return byAid + (planet.controller === 'red' ? occupationUnits : -occupationUnits);
}

function endIfFulfilled(planet: Planet, faction: Faction, events: GalaxyEvent[]): void {
  const { materials, untilPercent } = planet.aid[faction]!;
  if (planet.loyalty.unitsOf(faction) < untilPercent * planet.loyalty.unitsPerPercent) return;
  planet.aid[faction] = null;
  events.push({ type: 'aid-fulfilled', faction, planetId: planet.id, materials, untilPercent });
}
