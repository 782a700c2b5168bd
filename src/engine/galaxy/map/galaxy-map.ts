import type { Faction } from '../faction.js';
import { Loyalty } from '../loyalty.js';
import type { Building, Constants } from '../rules.js';
import type { ShipCounts } from '../ship-counts.js';

/** G1, G4: what every map keeps to, whether generated or hand-made. */
export const MAP_LIMITS = {
  systems: { min: 2, max: 8 },
  planetsPerSystem: { min: 3, max: 10 },
  planetSize: { min: 3, max: 20 },
  coordinate: { min: -1_000_000, max: 1_000_000 },
} as const;

export const CAPITAL_SIZE = MAP_LIMITS.planetSize.max;

/** A galaxy at cycle 0. */
export interface GalaxyMap {
  systems: MapSystem[];
}

export interface MapSystem {
  id: string;
  name?: string;
  x: number;
  y: number;
  planets: MapPlanet[];
}

export interface MapPlanet {
  id: string;
  name?: string;
  /** The galaxy's coordinates, not the system's. */
  x: number;
  y: number;
  size: number;
  deposits: number;
  capitalOf?: Faction | null;
  /** In percent: by default 50, or wholly its founder's for a capital. */
  redLoyalty?: number;
  buildings?: Partial<Record<Building, number>>;
  fleets?: MapFleet[];
}

export interface MapFleet {
  faction: Faction;
  ships: ShipCounts;
}

export function openingLoyalty(planet: MapPlanet, constants: Constants): Loyalty {
  const byDefault = planet.capitalOf ? { red: 100, blue: 0 }[planet.capitalOf] : 50;
  return new Loyalty(constants, planet.size, planet.redLoyalty ?? byDefault);
}

const indexesByMap = new WeakMap<GalaxyMap, ReadonlyMap<string, number>>();

/** Each planet's place in the map's order, by id. All copies of a galaxy share the result. */
export function planetIndexes(map: GalaxyMap): ReadonlyMap<string, number> {
  let indexes = indexesByMap.get(map);
  if (!indexes) {
    const planets = map.systems.flatMap((system) => system.planets);
    indexesByMap.set(map, (indexes = new Map(planets.map(({ id }, index) => [id, index]))));
  }
  return indexes;
}
