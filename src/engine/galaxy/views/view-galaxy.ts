import { type PerFaction, perFaction } from '../faction.js';
import type { Materials } from '../materials.js';
import type { Observed } from '../visibility/observe.js';
import { type FleetView, viewFleet } from './view-fleet.js';
import { type PlanetView, viewPlanet } from './view-planet.js';

interface FactionView {
  capitalId: string;
  materials: Materials;
  /** Whether it was in shortage in the last cycle. */
  shortage: boolean;
}

interface SystemView {
  id: string;
  name: string;
  x: number;
  y: number;
  planetIds: string[];
}

export interface GalaxyView {
  factions: PerFaction<FactionView>;
  systems: SystemView[];
  planets: PlanetView[];
  fleets: FleetView[];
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
