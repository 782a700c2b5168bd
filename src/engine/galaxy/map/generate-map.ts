import { Random } from '../../random.js';
import type { Faction } from '../faction.js';
import type { Point } from '../geometry.js';
import { RULES } from '../rules.js';
import { CAPITAL_SIZE, type GalaxyMap, type MapPlanet } from './galaxy-map.js';
import { placeHalfThePlanets, placePlanets, placeStars, reflect } from './layout.js';
import { PLANET_NAMES, STAR_NAMES } from './names.js';
import type { GalaxyParameters } from './parameters.js';

/** Neutral planets may have a defence from the first size on, and two from the second. */
const LARGE = 12;
const VERY_LARGE = 17;

/** A planet that has no name yet, placed relative to its star. */
type World = Omit<MapPlanet, 'id' | 'name'>;

/** G1 to G4. Red's capital is `p1`, the first planet of `s1`, and blue's is the first of `s2`. */
export function generateMap(parameters: GalaxyParameters): GalaxyMap {
  const { seed } = parameters;
  const stars = placeStars(new Random(seed, 'stars'), parameters);
  const worlds = createSystems(new Random(seed, 'planets'), parameters);
  foundCapital(worlds[0]!, 'red');
  foundCapital(worlds[1]!, 'blue');

  const starNames = new Random(seed, 'star names').shuffled(STAR_NAMES);
  const planetNames = new Random(seed, 'planet names').shuffled(PLANET_NAMES);
  let planets = 0;
  return {
    systems: stars.map((star, i) => ({
      id: `s${i + 1}`,
      name: starNames[i],
      ...star,
      planets: worlds[i]!.map((world) => ({
        id: `p${++planets}`,
        name: planetNames.pop(),
        ...world,
        x: star.x + world.x,
        y: star.y + world.y,
      })),
    })),
  };
}

/** The planets of each system, in the order of `placeStars`. */
function createSystems(random: Random, parameters: GalaxyParameters): World[][] {
  const { mirrored, planetsPerSystem } = parameters;
  const create = (offset: Point) => createWorld(random, parameters, offset);
  const systems: World[][] = [];
  while (systems.length < parameters.systems) {
    const count = random.between(planetsPerSystem.min, planetsPerSystem.max);
    if (mirrored && systems.length === parameters.systems - 1) {
      const half = placeHalfThePlanets(random, count).map(create);
      systems.push(half.flatMap((world) => (world.x === 0 ? [world] : [world, reflect(world)])));
    } else {
      const worlds = placePlanets(random, count).map(create);
      systems.push(worlds);
      if (mirrored) systems.push(worlds.map(reflect));
    }
  }
  return systems;
}

function createWorld(random: Random, parameters: GalaxyParameters, offset: Point): World {
  const { planetSizes, richness, neutralDefences } = parameters;
  const size = random.between(planetSizes.min, planetSizes.max);
  // The luck of a planet is as likely to be good as bad, and vanishes at both ends of the scale.
  const luck = Math.floor(Math.min(richness, 100 - richness) / 2);
  const percent = richness + random.between(-luck, luck);
  const world = { ...offset, size, deposits: Math.max(1, Math.round((size * percent) / 100)) };
  const isDefended = random.chance(neutralDefences) && size >= LARGE;
  return isDefended ? { ...world, buildings: { defence: size >= VERY_LARGE ? 2 : 1 } } : world;
}

function foundCapital(system: World[], capitalOf: Faction): void {
  const { capitalDeposits, capitalMines, capitalFactories, capitalDefences } = RULES.constants;
  const { x, y } = system[0]!;
  const buildings = { mine: capitalMines, factory: capitalFactories, defence: capitalDefences };
  system[0] = { x, y, size: CAPITAL_SIZE, deposits: capitalDeposits, capitalOf, buildings };
}
