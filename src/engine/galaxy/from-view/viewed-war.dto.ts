import {
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateNumber,
  ValidateObject,
  ValidateString,
} from '../../input/validators.js';
import { Bookkeeping } from '../dto/bookkeeping.dto.js';
import { BUILD_ID, CYCLE, FACTION, FLEET_ID, ITEM, PLANET_ID, SHIP_ID } from '../dto/common.js';
import { MapPlace, MapPlanet } from '../dto/map.dto.js';
import { PLANET_STATUS } from '../dto/planet.dto.js';
import { GalaxySetup } from '../dto/setup.dto.js';
import type { Faction } from '../faction.js';
import type { PlanetStatus } from '../planet.js';
import { RULES, RULES_VERSION } from '../rules.js';

// The fields of a view that a galaxy is made from. The others follow from these.

const FROM_ZERO = { min: 0 };
const PERCENT = { min: 0, max: 100 };

class Loyalty {
  @ValidateInteger('The exact loyalty to red.', FROM_ZERO) redUnits!: number;
}

class AidMaterials {
  @ValidateInteger("Red's aid.", FROM_ZERO) red!: number;
  @ValidateInteger("Blue's aid.", FROM_ZERO) blue!: number;
}

class AidGoals {
  @ValidateNumber("Where red's aid ends.", PERCENT) red!: number;
  @ValidateNumber("Where blue's aid ends.", PERCENT) blue!: number;
}

class Strength {
  @ValidateInteger('What is left.', FROM_ZERO) endurance!: number;
  @ValidateInteger('What there is when undamaged.', FROM_ZERO) maxEndurance!: number;
}

class Build {
  @ValidateString('Its id.', BUILD_ID) id!: string;
  @ValidateEnum('What is built.', ITEM) item!: string;
}

class Project extends Build {
  @ValidateNumber('How much of the work is done.', { min: 0, max: 1 }) progress!: number;
}

export class ViewedPlanet extends MapPlanet {
  @ValidateString('Its system.') systemId!: string;
  @ValidateEnum('Its status.', PLANET_STATUS) status!: PlanetStatus;
  @ValidateEnum('Its owner or occupier.', { ...FACTION, optional: true }) controller?: Faction;
  @ValidateObject('Its loyalty.', { type: Loyalty }) loyalty!: Loyalty;
  @ValidateObject('The aid to it.', { type: AidMaterials }) aid!: AidMaterials;
  @ValidateObject('Where the aid ends.', { type: AidGoals }) aidUntilPercent!: AidGoals;
  @ValidateObject('Its defences.', { type: Strength }) defences!: Strength;
  @ValidateObject('Its militia.', { type: Strength }) militia!: Strength;
  @ValidateObject('What it is building.', { type: Project, optional: true }) project?: Project;
  @ValidateObject('The builds that wait.', { type: Build, isArray: true }) queue!: Build[];
  @ValidateString('Its fleets by arrival.', { ...FLEET_ID, isArray: true }) fleetIds!: string[];
  @ValidateInteger('When it was last seen.', { ...CYCLE, optional: true }) seenAt?: number;
}

class Ship {
  @ValidateString('Its id.', SHIP_ID) id!: string;
  @ValidateEnum('Its type.', { values: RULES.ships.map(({ id }) => id) }) type!: string;
  @ValidateInteger('The endurance that it has left.', { min: 1 }) endurance!: number;
}

class Position {
  @ValidateInteger('A coordinate.') x!: number;
  @ValidateInteger('A coordinate.') y!: number;
}

class Journey {
  @ValidateObject('Where it began.', { type: Position }) from!: Position;
  @ValidateString('Where it leads.', PLANET_ID) toPlanetId!: string;
  @ValidateInteger('When it began.', CYCLE) departedAt!: number;
  @ValidateInteger('When it ends.', CYCLE) arrivesAt!: number;
}

export class ViewedFleet {
  @ValidateString('Its id.', FLEET_ID) id!: string;
  @ValidateEnum('Its owner.', FACTION) faction!: Faction;
  @ValidateString('Where it is.', { ...PLANET_ID, optional: true }) planetId?: string;
  @ValidateObject('Its journey.', { type: Journey, optional: true }) journey?: Journey;
  @ValidateBoolean('Whether it is to conquer.') conquering!: boolean;
  @ValidateObject('Its ships.', { type: Ship, isArray: true }) ships!: Ship[];
}

class Economy {
  @ValidateBoolean('Whether it was in shortage in the last cycle.') shortage!: boolean;
}

class Economies {
  @ValidateObject("Red's economy.", { type: Economy }) red!: Economy;
  @ValidateObject("Blue's economy.", { type: Economy }) blue!: Economy;
}

export class ViewedWar {
  @ValidateEnum('Whose view it is.', FACTION) you!: Faction;
  @ValidateEnum('Whether it has ended.', { values: ['waiting', 'playing', 'finished'] })
  status!: string;
  @ValidateInteger('The rules.', { min: 1, max: RULES_VERSION }) rulesVersion!: number;
  @ValidateInteger('The cycles so far.', CYCLE) cycle!: number;
  @ValidateObject('Its settings.', { type: GalaxySetup }) setup!: GalaxySetup;
  @ValidateObject('The two sides.', { type: Economies }) factions!: Economies;
  @ValidateObject('The systems.', { type: MapPlace, isArray: true }) systems!: MapPlace[];
  @ValidateObject('The planets.', { type: ViewedPlanet, isArray: true }) planets!: ViewedPlanet[];
  @ValidateObject('The fleets.', { type: ViewedFleet, isArray: true }) fleets!: ViewedFleet[];
  @ValidateObject('The rest.', { type: Bookkeeping }) bookkeeping!: Bookkeeping;
}
