import type { GalaxyMap, MapPlanet } from '../dto/map.dto.js';
import { Loyalty } from '../loyalty.js';
import type { Constants } from '../rules.js';

/** G1, G4: what every map keeps to, whether generated or hand-made. */
export const MAP_LIMITS = {
  systems: { min: 2, max: 8 },
  planetsPerSystem: { min: 3, max: 10 },
  planetSize: { min: 3, max: 20 },
  coordinate: { min: -1_000_000, max: 1_000_000 },
} as const;

export const CAPITAL_SIZE = MAP_LIMITS.planetSize.max;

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
