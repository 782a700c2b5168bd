import { PLANET_STATUSES } from '../../engine/galaxy/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { Point } from '../../http/schema/point.dto.js';
import {
  choice,
  flag,
  integer,
  listOf,
  nullable,
  number,
  object,
  text,
} from '../../http/schema/shapes.js';
import { BUILD_ID, FACTION, FLEET_ID, ITEM, PLANET_ID, SYSTEM_ID } from './common.js';
import { Fleet } from './fleet.dto.js';

export const PLANET_STATUS = choice(PLANET_STATUSES, 'owned');

export class ByFaction {
  @Field("Red's.", number(0)) red!: number;
  @Field("Blue's.", number(0)) blue!: number;
}

class Loyalty {
  @Field('In percent.', number(100)) red!: number;
  @Field('In percent: what red lacks.', number(0)) blue!: number;
  @Field("Red's share exactly. A material of aid moves a unit a cycle.", integer(300_000))
  redUnits!: number;
  @Field('The units in 100%.', integer(300_000)) totalUnits!: number;
}

class Buildings {
  @Field('How many mines.', integer(10)) mine!: number;
  @Field('How many factories.', integer(2)) factory!: number;
  @Field('How many defences.', integer(1)) defence!: number;
}

class Strength {
  @Field('The endurance that it takes from an enemy in a round.', integer(140)) power!: number;
  @Field('What it has left.', integer(1000)) endurance!: number;
  @Field('What it has when whole.', integer(1000)) maxEndurance!: number;
}

class Build {
  @Field('The id by which to cancel it.', BUILD_ID) id!: string;
  @Field('A building, or a type of ship.', ITEM) item!: string;
}

class Project extends Build {
  @Field('From 0 to 1.', number(0.5)) progress!: number;
  @Field('Null for a ship on a planet with no factory left.', nullable(integer(10))) cyclesLeft!:
    number | null;
  @Field('By a shortage, or for want of a factory.', flag(false)) stalled!: boolean;
}

export class Planet extends Point {
  @Field("The planet's id.", PLANET_ID) id!: string;
  @Field('For display.', text('Haven')) name!: string;
  @Field('Its system.', SYSTEM_ID) systemId!: string;
  @Field('Its building slots.', integer(20)) size!: number;
  @Field('The most mines that it holds.', integer(12)) deposits!: number;
  @Field('Whose capital it is.', nullable(FACTION)) capitalOf!: string | null;
  @Field('A planet in rebellion is occupied, and yields nothing.', PLANET_STATUS) status!: string;
  @Field('Its owner or occupier.', nullable(FACTION)) controller!: string | null;
  @Field('Whether a battle is on here.', flag(false)) inBattle!: boolean;
  @Field('Above 75%, it is owned.', object(Loyalty)) loyalty!: Loyalty;
  @Field('The materials sent to it as aid.', object(ByFaction)) aid!: ByFaction;
  @Field('The loyalty at which that aid ends.', object(ByFaction)) aidUntilPercent!: ByFaction;
  @Field('What is built on it.', object(Buildings)) buildings!: Buildings;
  @Field('Slots that are neither built on nor spoken for.', integer(7)) freeSlots!: number;
  @Field('Deposits that are neither mined nor spoken for.', integer(2)) freeDeposits!: number;
  @Field('Its defences together.', object(Strength)) defences!: Strength;
  @Field('Its militia.', object(Strength)) militia!: Strength;
  @Field('What it is building.', nullable(object(Project))) project!: Project | null;
  @Field('What waits, in order.', listOf(object(Build), {}, [])) queue!: Build[];
  @Field('The fleets here.', listOf(FLEET_ID)) fleetIds!: string[];
}

class Objection {
  @Field('The code that the order would be refused with.', text('planet-busy')) code!: string;
  @Field('The same in words.', text('Haven is building a corvette.')) detail!: string;
}

class BuildOption {
  @Field('A building, or a type of ship.', ITEM) item!: string;
  @Field('What it takes up.', integer(200)) materials!: number;
  @Field('How long it takes here. Null for a ship with no factory.', nullable(integer(20)))
  cycles!: number | null;
  @Field('Whether it can start now.', flag(false)) canStart!: boolean;
  @Field('Whether it would be taken with `queue: true`.', flag(true)) canQueue!: boolean;
  @Field('Why it cannot start now.', nullable(object(Objection))) refusal!: Objection | null;
}

export class PlanetDetail extends Planet {
  @Field('The fleets here.', listOf(object(Fleet))) fleets!: Fleet[];
  @Field('Whether I can build each item here.', listOf(object(BuildOption)))
  buildOptions!: BuildOption[];
  @Optional('In the answer to a build order: the build that it made.', BUILD_ID) buildId?: string;
}

export class System extends Point {
  @Field("The system's id.", SYSTEM_ID) id!: string;
  @Field('For display.', text('Vega')) name!: string;
  @Field('Its planets.', listOf(PLANET_ID)) planetIds!: string[];
}

export class SystemDetail extends System {
  @Field('Its planets.', listOf(object(Planet))) planets!: Planet[];
  @Field('The fleets at them, or on their way.', listOf(object(Fleet))) fleets!: Fleet[];
}
