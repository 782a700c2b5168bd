import { IsRFC3339 } from 'class-validator';
import { GAMES } from '../engine/games.js';
import { BANK_SECONDS, TURN_SECONDS } from '../engine/input/common.js';
import {
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
  combine,
  TIMESTAMP,
} from '../engine/input/fields.js';
import {
  DISPLAY_NAME,
  ValidateEnum,
  ValidateField,
  ValidateInteger,
  ValidateNumber,
  ValidateObject,
  ValidateString,
} from '../engine/input/validators.js';

export const MAX_ENTRANTS = 200;
export const MAX_SEEDS = 1000;

export const DEFAULTS = { seeds: 20, turnTimeoutSeconds: 5, bankSeconds: 30 };

export const GAME = { values: GAMES.map(({ name }) => name), open: true };
export const FORMAT = { values: ['gauntlet', 'round-robin'], open: true };
export const TOURNAMENT_NAME = { ...DISPLAY_NAME, example: 'Week 3' };
export const ENTRY_NAME = { ...DISPLAY_NAME, example: 'Ada' };

const SEAT = { maxLength: 100, example: 'player', optional: true };
const OPPONENTS = { isArray: true, maxItems: 20, maxLength: 100, example: ['chase', 'pack'] };

const GAME_INPUTS = GAMES.flatMap(({ contests }) => contests[0].inputs ?? []);

export class TournamentSettings extends combine(GAME_INPUTS.map(({ settings }) => settings)) {
  /** The server looks this board up for the game that takes one. */
  declare boardId?: string;
}

/** The fields that single games add to a tournament, such as a limit on moves. */
export const GameLimits = combine(GAME_INPUTS.map(({ limits }) => limits));

/** An optional time of day. Read it with `futureTime`. */
export const ValidateTime = (description: string, { nullable = false } = {}) =>
  ValidateField(
    ApiString(description, { ...TIMESTAMP, optional: true, nullable }),
    `a time such as ${TIMESTAMP.example}`,
    { optional: true, nullable },
    (options) => [IsRFC3339(options)],
  );

/** What a tournament is asked to be, on a server or in the arena. */
export class SetupRequest extends GameLimits {
  @ValidateEnum('Which game is played.', GAME)
  game!: string;

  @ValidateString('In a maze, what the entrants play: `player`, the default, or `ghosts`.', SEAT)
  seat?: string;

  @ValidateString('The name to show.', { ...TOURNAMENT_NAME, optional: true })
  name?: string;

  @ValidateEnum(
    '`gauntlet`, the default: each entrant plays the built-in opponents. `round-robin`, for galaxies: every two entrants play each other too.',
    { ...FORMAT, optional: true },
  )
  format?: 'gauntlet' | 'round-robin';

  @ValidateInteger(
    `How many seeds each pair plays. A galaxy seed is played from both sides. Default: ${DEFAULTS.seeds}.`,
    { min: 1, max: MAX_SEEDS, example: DEFAULTS.seeds, optional: true },
  )
  seeds?: number;

  @ValidateString(
    "Ghost strategies, built-in players or the computer's levels. Default: all but the `master` ghosts in a gauntlet, and none in a round robin.",
    { ...OPPONENTS, optional: true },
  )
  opponents?: string[];

  @ValidateObject('How the boards or the galaxies are made.', {
    type: TournamentSettings,
    optional: true,
  })
  settings?: TournamentSettings;

  @ValidateNumber(`The time for each turn. Default: ${DEFAULTS.turnTimeoutSeconds}.`, {
    ...TURN_SECONDS,
    optional: true,
  })
  turnTimeoutSeconds?: number;

  @ValidateNumber(
    `The time, for a whole game, from which overruns are drawn. Default: ${DEFAULTS.bankSeconds}.`,
    { ...BANK_SECONDS, optional: true },
  )
  bankSeconds?: number;

  @ValidateTime(
    'The deadline. It then finishes, even if games are left, unless an entry has an extension. Default: none.',
  )
  endsAt?: string;

  @ValidateString('The same secret and settings give the same games. Default: a random one.', {
    maxLength: 200,
    printable: true,
    optional: true,
  })
  secret?: string;
}

export class TournamentSetup extends GameLimits {
  @ApiEnum('Which game is played.', GAME)
  game!: string;

  @ApiString('What the entrants play, if the request said.', SEAT)
  seat?: string;

  @ApiString('The name to show.', TOURNAMENT_NAME)
  name!: string;

  @ApiEnum('Who plays whom.', FORMAT)
  format!: 'gauntlet' | 'round-robin';

  @ApiInteger('How many seeds each pair plays.', { example: DEFAULTS.seeds })
  seeds!: number;

  @ApiString('The built-in opponents.', OPPONENTS)
  opponents!: string[];

  @ApiObject('How the boards or the galaxies are made.', { type: TournamentSettings })
  settings!: TournamentSettings;

  @ApiNumber('The time for each turn.', { example: DEFAULTS.turnTimeoutSeconds })
  turnTimeoutSeconds!: number;

  @ApiNumber('The time from which overruns are drawn.', { example: DEFAULTS.bankSeconds })
  bankSeconds!: number;

  @ApiString('The deadline for all who have no extension.', { ...TIMESTAMP, optional: true })
  endsAt?: string;
}
