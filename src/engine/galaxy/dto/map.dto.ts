import {
  DISPLAY_NAME,
  ValidateEnum,
  ValidateInteger,
  ValidateNumber,
  ValidateObject,
  ValidateString,
} from '../../input/validators.js';
import type { Faction } from '../faction.js';
import { MAP_LIMITS } from '../map/galaxy-map.js';
import type { ShipCounts } from '../ship-counts.js';
import { FACTION } from './common.js';
import { ValidateShipCounts } from './ship-counts.js';

const COORDINATE = { ...MAP_LIMITS.coordinate, example: 0 };
const SLOTS = { min: 0, max: MAP_LIMITS.planetSize.max, example: 1 };

export class MapPlace {
  @ValidateString('The id that it will have in the galaxy.', {
    ...DISPLAY_NAME,
    maxLength: 64,
    example: 'home',
  })
  id!: string;
  @ValidateString('The name to show. Default: its id.', {
    ...DISPLAY_NAME,
    example: 'Home',
    optional: true,
  })
  name?: string;
  @ValidateInteger('A coordinate of its position in the galaxy.', COORDINATE) x!: number;
  @ValidateInteger('A coordinate of its position in the galaxy.', COORDINATE) y!: number;
}

class MapBuildings {
  @ValidateInteger('How many mines, at most `deposits`.', { ...SLOTS, optional: true })
  mine?: number;
  @ValidateInteger('How many factories.', { ...SLOTS, optional: true }) factory?: number;
  @ValidateInteger('How many defences.', { ...SLOTS, optional: true }) defence?: number;
}

export class MapFleet {
  @ValidateEnum('The faction that owns the fleet.', FACTION) faction!: Faction;
  @ValidateShipCounts('The number of ships of each type.') ships!: ShipCounts;
}

export class MapPlanet extends MapPlace {
  @ValidateInteger('How many building slots it has. A capital has 20.', {
    ...MAP_LIMITS.planetSize,
    example: 10,
  })
  size!: number;

  @ValidateInteger('The most mines that can be built on it.', {
    min: 1,
    max: MAP_LIMITS.planetSize.max,
    example: 5,
  })
  deposits!: number;

  @ValidateEnum(
    'The faction whose capital this is. Each has one, and they must be in different systems.',
    { ...FACTION, nullable: true, optional: true },
  )
  capitalOf?: Faction | null;

  @ValidateNumber(
    'Its loyalty to red, in percent. Default: 50, but a capital is fully loyal to its faction.',
    { min: 0, max: 100, example: 50, optional: true },
  )
  redLoyalty?: number;

  @ValidateObject('Its buildings at the start. On a capital, these replace the usual ones.', {
    type: MapBuildings,
    optional: true,
  })
  buildings?: MapBuildings;

  @ValidateObject('The fleets at the planet, in order of arrival.', {
    type: MapFleet,
    isArray: true,
    optional: true,
  })
  fleets?: MapFleet[];
}

export class MapSystem extends MapPlace {
  @ValidateObject('Its planets.', {
    type: MapPlanet,
    isArray: true,
    minItems: MAP_LIMITS.planetsPerSystem.min,
    maxItems: MAP_LIMITS.planetsPerSystem.max,
  })
  planets!: MapPlanet[];
}

/** A galaxy at cycle 0. */
export class GalaxyMap {
  @ValidateObject('The star systems. Together they may hold up to 5,000 ships.', {
    type: MapSystem,
    isArray: true,
    minItems: MAP_LIMITS.systems.min,
    maxItems: MAP_LIMITS.systems.max,
  })
  systems!: MapSystem[];
}
