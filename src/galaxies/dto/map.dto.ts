import { MAP_LIMITS, type Faction, type ShipCounts } from '../../engine/galaxy/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { integer, label, listOf, nullable, number, object } from '../../http/schema/shapes.js';
import { FACTION, SHIP_COUNTS } from './common.js';

const COORDINATE = integer(0, MAP_LIMITS.coordinate);
const SLOTS = integer(1, { min: 0, max: MAP_LIMITS.planetSize.max });

class MapPlace {
  @Field('Kept as its id in the galaxy.', label('home', 64)) id!: string;
  @Optional('For display. Default: its id.', label('Home')) name?: string;
  @Field("In the galaxy's coordinates.", COORDINATE) x!: number;
  @Field("In the galaxy's coordinates.", COORDINATE) y!: number;
}

class MapBuildings {
  @Optional('At most `deposits`.', SLOTS) mine?: number;
  @Optional('How many factories.', SLOTS) factory?: number;
  @Optional('How many defences.', SLOTS) defence?: number;
}

class MapFleet {
  @Field('Whose it is.', FACTION) faction!: Faction;
  @Field('A count by type of ship.', SHIP_COUNTS) ships!: ShipCounts;
}

class MapPlanet extends MapPlace {
  @Field('Its building slots. A capital has 20.', integer(10, MAP_LIMITS.planetSize))
  size!: number;

  @Field('The most mines that it holds.', integer(5, { min: 1, max: MAP_LIMITS.planetSize.max }))
  deposits!: number;

  @Optional('Each faction has one capital, in systems apart.', nullable(FACTION))
  capitalOf?: Faction | null;

  @Optional("In percent. Default: 50, or wholly its founder's.", number(50, { min: 0, max: 100 }))
  redLoyalty?: number;

  @Optional('It has just these, even if it is a capital.', object(MapBuildings))
  buildings?: MapBuildings;

  @Optional('In order of arrival.', listOf(object(MapFleet)))
  fleets?: MapFleet[];
}

class MapSystem extends MapPlace {
  @Field('Its planets.', listOf(object(MapPlanet), MAP_LIMITS.planetsPerSystem))
  planets!: MapPlanet[];
}

export class GalaxyMap {
  @Field('They may hold up to 5,000 ships in all.', listOf(object(MapSystem), MAP_LIMITS.systems))
  systems!: MapSystem[];
}
