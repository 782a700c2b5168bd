import { END_REASONS, FACTIONS, type Faction } from '../../engine/galaxy/index.js';
import { pageOf, PageQuery } from '../../http/paging.js';
import { Field, Optional, type Dto } from '../../http/schema/fields.js';
import {
  choice,
  flag,
  integer,
  listOf,
  nullable,
  number,
  object,
  openChoice,
} from '../../http/schema/shapes.js';
import { text, timestamp } from '../../http/schema/shapes.js';
import { GameBase, MomentQuery, SEED, SummaryBase } from '../../saves/api/game.dto.js';
import { CYCLE, FACTION, PLANET_ID } from './common.js';
import { Fleet } from './fleet.dto.js';
import { ByFaction, Planet, System } from './planet.dto.js';
import { GalaxySetup, STAGE_ID } from './setup.dto.js';

const STATUS = choice(['waiting', 'playing', 'finished'], 'playing');

export const WINNER = choice([...FACTIONS, 'draw']);
export const END_REASON = openChoice(END_REASONS);

export class GalaxyListQuery extends PageQuery {
  @Optional('Only galaxies with this status.', STATUS)
  status?: string;
}

export class GalaxyQuery extends MomentQuery {
  @Optional('Lets an invited player see the galaxy before he joins.', text('', 100))
  inviteCode?: string;
}

class SpeedRequest {
  @Field('Who asked.', FACTION) faction!: Faction;
  @Field('For what.', number(0.5)) secondsPerCycle!: number;
}

export class Clock {
  @Field('How cycles pass.', choice(['realtime', 'lockstep'])) mode!: string;
  @Optional('Real time: the speed.', number(1)) secondsPerCycle?: number;
  @Optional('Real time: whether it is paused.', flag(false)) paused?: boolean;
  @Optional('Real time: when the next cycle is due, if it runs.', timestamp()) nextCycleAt?: string;
  @Optional('Real time: who waits for the other to pause too.', FACTION) pauseRequestedBy?: Faction;
  @Optional('Real time: a speed that needs the other to agree.', object(SpeedRequest))
  speedRequest?: SpeedRequest;
  @Optional('Lock-step: the cycle up to which each is ready.', object(ByFaction))
  readyUntil?: ByFaction;
  @Optional('Lock-step: how long one may keep the other waiting.', number(60))
  turnTimeoutSeconds?: number;
  @Optional('Lock-step: when the one who is not ready forfeits.', timestamp()) forfeitAt?: string;
}

class MaterialsInUse {
  @Field('By ships.', integer(200)) ships!: number;
  @Field('By factories.', integer(200)) factories!: number;
  @Field('By defences.', integer(300)) defences!: number;
  @Field('By projects under way.', integer(0)) projects!: number;
  @Field('As aid.', integer(0)) aid!: number;
}

class Materials {
  @Field('What its mines give. It is a capacity, not a stock.', integer(1000)) output!: number;
  @Field('What is taken up.', integer(700)) used!: number;
  @Field('Output less use. Below zero, a shortage looms.', integer(300)) free!: number;
  @Field('What `used` is made of.', object(MaterialsInUse)) usedBy!: MaterialsInUse;
}

class FactionState {
  @Field('Its capital.', PLANET_ID) capitalId!: string;
  @Field('Its economy.', object(Materials)) materials!: Materials;
  @Field('Whether it was in shortage in the last cycle.', flag(false)) shortage!: boolean;
}

class Factions {
  @Field("The creator's faction.", object(FactionState)) red!: FactionState;
  @Field("The opponent's faction.", object(FactionState)) blue!: FactionState;
}

/** Adds what a list and a galaxy alike show of a war. */
function withStanding<Base extends object>(base: Dto<Base>) {
  class Standing extends (base as Dto) {
    @Field('A galaxy is `waiting` until its second person joins.', STATUS) status!: string;
    @Field('Null until the end.', nullable(WINNER, () => null)) winner!: string | null;
    @Field('How many cycles have run.', CYCLE) cycle!: number;
    @Field('My faction.', FACTION) you!: Faction;
    @Field('How time passes.', object(Clock)) clock!: Clock;
    @Optional('The stage of the campaign that it was set up as.', STAGE_ID) stage?: string;
  }
  return Standing as Dto<Base & Standing>;
}

class GalaxySummary extends withStanding(SummaryBase) {}

export class GalaxyPage extends pageOf(GalaxySummary) {}

export class Galaxy extends withStanding(GameBase) {
  @Optional('While a seat is open, for its creator to pass on.', text('smi_EXAMPLE'))
  inviteCode?: string;
  @Field('The request that made it, with its defaults filled in.', object(GalaxySetup))
  setup!: GalaxySetup;
  @Field("It decided the map and the computer's style.", SEED) seed!: number;
  @Field('Why the war ended.', nullable(END_REASON, () => null)) endReason!: string | null;
  @Field('The two sides.', object(Factions)) factions!: Factions;
  @Field('All systems.', listOf(object(System))) systems!: System[];
  @Field('All planets.', listOf(object(Planet))) planets!: Planet[];
  @Field('All fleets of both factions.', listOf(object(Fleet))) fleets!: Fleet[];
}
