import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
} from '../../input/fields.js';
import { Point } from '../../input/point.dto.js';
import type { Faction } from '../faction.js';
import { PLANET_STATUSES, type PlanetStatus } from '../planet.js';
import type { Building } from '../rules.js';
import {
  BUILD_ID,
  BUILDING,
  CYCLE,
  FACTION,
  FLEET_ID,
  ITEM,
  PLANET_ID,
  SYSTEM_ID,
} from './common.js';
import { Fleet } from './fleet.dto.js';

export const PLANET_STATUS = { values: PLANET_STATUSES, example: 'owned' };

export class ByFaction {
  @ApiNumber('The value for red.', { example: 0 }) red!: number;
  @ApiNumber('The value for blue.', { example: 0 }) blue!: number;
}

class Loyalty {
  @ApiNumber('Loyalty to red, in percent.', { example: 100 }) red!: number;
  @ApiNumber('Loyalty to blue, in percent. The two add up to 100.', { example: 0 }) blue!: number;
  @ApiInteger('The exact loyalty to red, in units.', { example: 300_000 }) redUnits!: number;
  @ApiInteger('The units in 100%.', { example: 300_000 }) totalUnits!: number;
}

class Buildings {
  @ApiInteger('How many mines.', { example: 10 }) mine!: number;
  @ApiInteger('How many factories.', { example: 2 }) factory!: number;
  @ApiInteger('How many defences.', { example: 1 }) defence!: number;
}

export class Strength {
  @ApiInteger('The damage that it does in a round.', { example: 140 }) power!: number;
  @ApiInteger('The endurance that it has left.', { example: 1000 }) endurance!: number;
  @ApiInteger('Its endurance when undamaged.', { example: 1000 }) maxEndurance!: number;
}

class Build {
  @ApiString('The id by which to cancel it.', BUILD_ID) id!: string;
  @ApiEnum('A building, or a type of ship.', ITEM) item!: string;
}

export class Project extends Build {
  @ApiNumber('How much of the work is done, from 0 to 1.', { example: 0.5 }) progress!: number;
  @ApiInteger('The cycles until it is done. Null for a ship on a planet with no factory left.', {
    example: 10,
    nullable: true,
  })
  cyclesLeft!: number | null;
  @ApiBoolean('Whether work has stopped, because of a shortage or a missing factory.', {
    example: false,
  })
  stalled!: boolean;
}

export class Objection {
  @ApiString('The error code with which the order would be refused.', { example: 'planet-busy' })
  code!: string;
  @ApiString('The reason, in words.', { example: 'Haven is building a corvette.' }) detail!: string;
}

export class Handover {
  @ApiInteger('The cycle in which it happens.', CYCLE) cycle!: number;
  @ApiEnum("The planet's status from then on.", PLANET_STATUS) status!: PlanetStatus;
  @ApiEnum('Its owner from then on.', { ...FACTION, nullable: true }) controller!: Faction | null;
}

class AidEnds {
  @ApiInteger("The cycle for red's aid.", { ...CYCLE, nullable: true }) red!: number | null;
  @ApiInteger("The cycle for blue's aid.", { ...CYCLE, nullable: true }) blue!: number | null;
}

export class Outlook {
  @ApiInteger('How far loyalty moves toward red in the next cycle. Negative is toward blue.', {
    example: 200,
  })
  redUnitsPerCycle!: number;
  @ApiObject('When the planet changes hands or its rebellion ends, earliest first.', {
    type: Handover,
    isArray: true,
  })
  handovers!: Handover[];
  @ApiObject('When aid reaches its goal and ends. Null if it never does.', { type: AidEnds })
  aidEndsAt!: AidEnds;
}

export class Planet extends Point {
  @ApiString("The planet's id.", PLANET_ID) id!: string;
  @ApiString('The name to show.', { example: 'Haven' }) name!: string;
  @ApiString('Its system.', SYSTEM_ID) systemId!: string;
  @ApiInteger('How many building slots it has.', { example: 20 }) size!: number;
  @ApiInteger('The most mines that can be built on it.', { example: 12 }) deposits!: number;
  @ApiEnum('The faction whose capital it is, or null.', { ...FACTION, nullable: true })
  capitalOf!: Faction | null;
  @ApiEnum(
    "The planet's status. One in rebellion is occupied, and produces nothing.",
    PLANET_STATUS,
  )
  status!: PlanetStatus;
  @ApiEnum('Its owner or occupier.', { ...FACTION, nullable: true }) controller!: Faction | null;
  @ApiBoolean('Whether a battle is being fought here.', { example: false }) inBattle!: boolean;
  @ApiObject('Its loyalty. A faction with more than 75% owns the planet.', { type: Loyalty })
  loyalty!: Loyalty;
  @ApiObject('The materials sent to it as aid.', { type: ByFaction }) aid!: ByFaction;
  @ApiObject(
    'The share of aid that counts here: 100 for a faction that owns a planet of this system, and otherwise `farAidPercent`.',
    { type: ByFaction },
  )
  aidPercent!: ByFaction;
  @ApiObject(
    'The units of loyalty that the aid moves in a cycle: that share of it, rounded down.',
    {
      type: ByFaction,
    },
  )
  aidUnits!: ByFaction;
  @ApiObject('The loyalty, in percent, at which the aid ends.', { type: ByFaction })
  aidUntilPercent!: ByFaction;
  @ApiObject(
    'What aid and occupation will do to it, if no order, battle or shortage changes them. Null if it has neither.',
    { type: Outlook, nullable: true },
  )
  outlook!: Outlook | null;
  @ApiObject('What is built on it.', { type: Buildings }) buildings!: Buildings;
  @ApiInteger('The slots that are not used by a building, the project or the queue.', {
    example: 7,
  })
  freeSlots!: number;
  @ApiInteger('The deposits that are not used by a mine, the project or the queue.', { example: 2 })
  freeDeposits!: number;
  @ApiObject('The combined strength of its defences.', { type: Strength }) defences!: Strength;
  @ApiObject('Its militia.', { type: Strength }) militia!: Strength;
  @ApiObject('What it is building.', { type: Project, nullable: true }) project!: Project | null;
  @ApiObject('The builds that are waiting, in order.', {
    type: Build,
    isArray: true,
    example: [],
  })
  queue!: Build[];
  @ApiObject('Why the first build of the queue cannot start, although the planet is idle.', {
    type: Objection,
    nullable: true,
  })
  queueBlockedBy!: Objection | null;
  @ApiString('The fleets here.', { ...FLEET_ID, isArray: true }) fleetIds!: string[];
  @ApiInteger(
    'Only under fog: the cycle in which you saw its buildings, project, defences and militia. For a planet in sight, it is the present cycle.',
    { min: 0, example: 0, optional: true },
  )
  seenAt?: number;
}

export class BuildOption {
  @ApiEnum('A building, or a type of ship.', ITEM) item!: string;
  @ApiInteger('The materials that it uses.', { example: 200 }) materials!: number;
  @ApiInteger('How long it takes here. Null for a ship with no factory.', {
    example: 20,
    nullable: true,
  })
  cycles!: number | null;
  @ApiBoolean('Whether it can start now.', { example: false }) canStart!: boolean;
  @ApiBoolean('Whether it would be accepted with `queue: true`.', { example: true })
  canQueue!: boolean;
  @ApiObject('Why it cannot start now.', { type: Objection, nullable: true })
  refusal!: Objection | null;
}

export class DemolishOption {
  @ApiEnum('The kind of building.', BUILDING) building!: Building;
  @ApiObject('Why you cannot demolish one. Null if you can.', {
    type: Objection,
    nullable: true,
  })
  refusal!: Objection | null;
}

export class PlanetDetail extends Planet {
  @ApiObject('The fleets here.', { type: Fleet, isArray: true }) fleets!: Fleet[];
  @ApiObject('Whether you can build each item here.', { type: BuildOption, isArray: true })
  buildOptions!: BuildOption[];
  @ApiObject('Whether you can demolish each kind of building here.', {
    type: DemolishOption,
    isArray: true,
  })
  demolishOptions!: DemolishOption[];
  @ApiString('In the response to a build order: the build that it made.', {
    ...BUILD_ID,
    optional: true,
  })
  buildId?: string;
}

export class System extends Point {
  @ApiString("The system's id.", SYSTEM_ID) id!: string;
  @ApiString('The name to show.', { example: 'Vega' }) name!: string;
  @ApiString('Its planets.', { ...PLANET_ID, isArray: true }) planetIds!: string[];
}

export class SystemDetail extends System {
  @ApiObject('Its planets.', { type: Planet, isArray: true }) planets!: Planet[];
  @ApiObject('The fleets at its planets, or on their way to them.', {
    type: Fleet,
    isArray: true,
  })
  fleets!: Fleet[];
}
