import type { Factions } from '../dto/faction.dto.js';
import type { Fleet } from '../dto/fleet.dto.js';
import type { Planet, System } from '../dto/planet.dto.js';
import { perFaction } from '../faction.js';
import type { Observed } from '../visibility/observe.js';
import { viewFleet } from './view-fleet.js';
import { viewPlanet } from './view-planet.js';

export interface GalaxyView {
  factions: Factions;
  systems: System[];
  planets: Planet[];
  fleets: Fleet[];
}

/** Views share nothing with the galaxy, so they stay as they are while it plays on. */
export function viewGalaxy(galaxy: Observed): GalaxyView {
  return {
    factions: perFaction((faction) => ({
      capitalId: galaxy.capitals[faction].id,
      materials: galaxy.materials(faction),
      shortage: galaxy.shortage[faction],
    })),
    systems: galaxy.setup.map.systems.map(({ id, name, x, y, planets }) => {
      return { id, name: name ?? id, x, y, planetIds: planets.map((planet) => planet.id) };
    }),
    planets: galaxy.planets.map((planet) => viewPlanet(galaxy, planet.id)),
    fleets: Array.from(galaxy.fleets, (fleet) => viewFleet(galaxy, fleet.id)),
  };
}
