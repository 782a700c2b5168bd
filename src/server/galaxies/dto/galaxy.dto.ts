import { Bookkeeping } from '../../../engine/galaxy/dto/bookkeeping.dto.js';
import {
  CYCLE,
  END_REASON,
  FACTION,
  VISIBILITY,
  WINNER,
} from '../../../engine/galaxy/dto/common.js';
import { Factions } from '../../../engine/galaxy/dto/faction.dto.js';
import { Fleet } from '../../../engine/galaxy/dto/fleet.dto.js';
import { ByFaction, Planet, System } from '../../../engine/galaxy/dto/planet.dto.js';
import { GALAXY_REPORTS } from '../../../engine/galaxy/dto/report.dto.js';
import { GalaxySetup, STAGE_ID } from '../../../engine/galaxy/dto/setup.dto.js';
import type { Faction } from '../../../engine/galaxy/index.js';
import { SEED } from '../../../engine/input/common.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
  type Dto,
  TIMESTAMP,
} from '../../../engine/input/fields.js';
import { ValidateEnum, ValidateString } from '../../../engine/input/validators.js';
import { pageOf } from '../../database/page.dto.js';
import { GameBase, GameListQuery, MomentQuery, SummaryBase } from '../../games/game.dto.js';
import { reportPageOf, reportWith } from '../../saves/feed/report.dto.js';

const STATUS = { values: ['waiting', 'playing', 'finished'], example: 'playing' };

export class GalaxyListQuery extends GameListQuery {
  @ValidateEnum('Only galaxies with this status.', { ...STATUS, optional: true })
  status?: string;
}

export const SeenBy = () =>
  ValidateEnum(
    'Show only what this faction knew at the time. Without it, a finished galaxy shows everything.',
    { ...FACTION, optional: true },
  );

export class GalaxyMomentQuery extends MomentQuery {
  @SeenBy() seenBy?: Faction;
}

export class GalaxyQuery extends GalaxyMomentQuery {
  @ValidateString('Lets an invited player see the galaxy before they join.', {
    maxLength: 100,
    optional: true,
  })
  inviteCode?: string;
}

class SpeedRequest {
  @ApiEnum('Who asked.', FACTION) faction!: Faction;
  @ApiNumber('The speed that they asked for.', { example: 0.5 }) secondsPerCycle!: number;
}

class Clock {
  @ApiEnum('How cycles pass.', { values: ['realtime', 'lockstep'] }) mode!: string;
  @ApiNumber('Real time: the speed.', { example: 1, optional: true }) secondsPerCycle?: number;
  @ApiBoolean('Real time: whether it is paused.', { optional: true }) paused?: boolean;
  @ApiString('Real time: when the next cycle is due, if it runs.', { ...TIMESTAMP, optional: true })
  nextCycleAt?: string;
  @ApiEnum('Real time: the faction that asked for a pause, until the other agrees.', {
    ...FACTION,
    optional: true,
  })
  pauseRequestedBy?: Faction;
  @ApiObject('Real time: a change of speed that the other player has yet to agree to.', {
    type: SpeedRequest,
    optional: true,
  })
  speedRequest?: SpeedRequest;
  @ApiObject('Lock-step: the cycle up to which each faction is ready.', {
    type: ByFaction,
    optional: true,
  })
  readyUntil?: ByFaction;
  @ApiInteger('Turns: the galaxy stops at each multiple of this.', { example: 10, optional: true })
  cyclesPerTurn?: number;
  @ApiNumber("Turns: each person's time bank, as it was at the start.", {
    example: 300,
    optional: true,
  })
  bankSeconds?: number;
  @ApiObject(
    "Turns: the milliseconds left of each faction's turn and bank together, as of when the turn began or a faction last ended it.",
    { type: ByFaction, optional: true },
  )
  msLeft?: ByFaction;
  @ApiString(
    'Turns: the time from which to count `msLeft` down, for each person who is not ready. It is missing while no time runs.',
    { ...TIMESTAMP, optional: true },
  )
  msLeftAt?: string;
  @ApiNumber(
    'Lock-step: the time for a turn, or without turns, how long a player may keep the other waiting.',
    {
      example: 60,
      optional: true,
    },
  )
  turnTimeoutSeconds?: number;
  @ApiString(
    'Lock-step: when the first player who is not ready will forfeit, if time is running.',
    {
      ...TIMESTAMP,
      optional: true,
    },
  )
  forfeitAt?: string;
}

/** Adds the fields that both a galaxy and its summary in a list have. */
function withProgress<Base extends object>(base: Dto<Base>) {
  class Progress extends (base as Dto) {
    @ApiEnum('A galaxy is `waiting` until its second person joins.', STATUS) status!: string;
    @ApiEnum('Who won. Null until the war ends.', { ...WINNER, nullable: true, example: null })
    winner!: string | null;
    @ApiInteger('How many cycles have run.', CYCLE) cycle!: number;
    @ApiEnum('Your faction.', FACTION) you!: Faction;
    @ApiObject('How time passes.', { type: Clock }) clock!: Clock;
    @ApiEnum('The stage of the campaign that it was set up as.', { ...STAGE_ID, optional: true })
    stage?: string;
    @ApiEnum('What each side sees of the other, until the war ends.', VISIBILITY)
    visibility!: string;
    @ApiInteger("It decided the map and the computer's style.", SEED) seed!: number;
    @ApiEnum('Why the war ended.', { ...END_REASON, nullable: true, example: null }) endReason!:
      string | null;
  }
  return Progress as Dto<Base & Progress>;
}

class GalaxySummary extends withProgress(SummaryBase) {}

export class GalaxyPage extends pageOf(GalaxySummary) {}

export class Galaxy extends withProgress(GameBase) {
  @ApiString(
    'The code with which the other player joins. The creator sees it while the seat is open.',
    { example: 'smi_EXAMPLE', optional: true },
  )
  inviteCode?: string;
  @ApiObject('The request that made it, with its defaults filled in.', { type: GalaxySetup })
  setup!: GalaxySetup;
  @ApiObject('The two sides.', { type: Factions }) factions!: Factions;
  @ApiObject('All systems.', { type: System, isArray: true }) systems!: System[];
  @ApiObject('All planets.', { type: Planet, isArray: true }) planets!: Planet[];
  @ApiObject('The fleets of both factions. Under fog, enemy fleets out of sight are left out.', {
    type: Fleet,
    isArray: true,
  })
  fleets!: Fleet[];
  @ApiObject('What else play depends on, such as who came first.', { type: Bookkeeping })
  bookkeeping!: Bookkeeping;
}

export class GalaxyReport extends reportWith(
  GALAXY_REPORTS,
  'Haven has started to build a corvette.',
) {}

export class GalaxyReportPage extends reportPageOf(GalaxyReport) {}
