import { Random } from '../../random.js';
import type { Seed } from '../../seed.js';
import type { GalaxyMap, MapPlanet } from '../dto/map.dto.js';
import type { Faction } from '../faction.js';
import type { Point } from '../geometry.js';
import { RULES } from '../rules.js';
import { CAPITAL_SIZE } from './galaxy-map.js';
import { placeHalfThePlanets, placePlanets, placeStars, reflect } from './layout.js';
import { PLANET_NAMES, STAR_NAMES } from './names.js';
import type { GalaxyParameters } from './parameters.js';

/** Neutral planets may have a defence from the first size on, and two from the second. */
const LARGE = 12;
const VERY_LARGE = 17;

/** A planet that has no name yet, placed relative to its star. */
type UnnamedPlanet = Omit<MapPlanet, 'id' | 'name'>;

/** G1 to G4. Red's capital is `p1`, the first planet of `s1`, and blue's is the first of `s2`. */
export function generateMap(parameters: GalaxyParameters, seed: Seed = parameters.seed): GalaxyMap {
  const stars = placeStars(new Random(seed, 'stars'), parameters);
  const unnamed = createSystems(new Random(seed, 'planets'), parameters);
  placeCapital(unnamed[0]!, 'red');
  placeCapital(unnamed[1]!, 'blue');

  const starNames = new Random(seed, 'star names').shuffled(STAR_NAMES);
  const planetNames = new Random(seed, 'planet names').shuffled(PLANET_NAMES);
  let planets = 0;
  return {
    systems: stars.map((star, i) => ({
      id: `s${i + 1}`,
      name: starNames[i],
      ...star,
      planets: unnamed[i]!.map((planet) => ({
        id: `p${++planets}`,
        name: planetNames.pop(),
        ...planet,
        x: star.x + planet.x,
        y: star.y + planet.y,
      })),
    })),
  };
}

/** The planets of each system, in the order of `placeStars`. */
function createSystems(random: Random, parameters: GalaxyParameters): UnnamedPlanet[][] {
  const { mirrored, planetsPerSystem } = parameters;
  const create = (offset: Point) => createPlanet(random, parameters, offset);
  const systems: UnnamedPlanet[][] = [];
  while (systems.length < parameters.systems) {
    const count = random.between(planetsPerSystem.min, planetsPerSystem.max);
    if (mirrored && systems.length === parameters.systems - 1) {
      const half = placeHalfThePlanets(random, count).map(create);
      systems.push(
        half.flatMap((planet) => (planet.x === 0 ? [planet] : [planet, reflect(planet)])),
      );
    } else {
      const unnamed = placePlanets(random, count).map(create);
      systems.push(unnamed);
      if (mirrored) systems.push(unnamed.map(reflect));
    }
  }
  return systems;
}

function createPlanet(random: Random, parameters: GalaxyParameters, offset: Point): UnnamedPlanet {
  const { planetSizes, richness, neutralDefences } = parameters;
  const size = random.between(planetSizes.min, planetSizes.max);
  // Deposits vary evenly around `richness`, and not at all when it is 0 or 100.
  const variation = Math.floor(Math.min(richness, 100 - richness) / 2);
  const percent = richness + random.between(-variation, variation);
  const planet = { ...offset, size, deposits: Math.max(1, Math.round((size * percent) / 100)) };
  const isDefended = random.chance(neutralDefences) && size >= LARGE;
  return isDefended ? { ...planet, buildings: { defence: size >= VERY_LARGE ? 2 : 1 } } : planet;
}

function placeCapital(system: UnnamedPlanet[], capitalOf: Faction): void {
  const { capitalDeposits, capitalMines, capitalFactories, capitalDefences } = RULES.constants;
  const { x, y } = system[0]!;
  const buildings = { mine: capitalMines, factory: capitalFactories, defence: capitalDefences };
  system[0] = { x, y, size: CAPITAL_SIZE, deposits: capitalDeposits, capitalOf, buildings };
}
