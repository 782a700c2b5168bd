import { IsRFC3339 } from 'class-validator';
import type { Visibility } from '../engine/galaxy/index.js';
import { GENERATOR_DEFAULTS, GENERATOR_RANGES } from '../engine/maze/board/index.js';
import { VISIBILITY } from '../engine/galaxy/dto/common.js';
import { BANK_SECONDS, CYCLES_PER_TURN, TURN_SECONDS } from '../engine/galaxy/dto/settings.dto.js';
import { GeneratorParameters, MAX_CYCLES } from '../engine/galaxy/dto/setup.dto.js';
import { SCREEN_NUMBER } from '../server/maze-games/dto/maze-game.dto.js';
import {
  ApiEnum,
  ApiInteger,
  ApiNumber,
  ApiObject,
  ApiString,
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

export const DEFAULTS = {
  seeds: 20,
  maxCycles: 3000,
  cyclesPerTurn: 10,
  maxMoves: 3000,
  turnTimeoutSeconds: 5,
  bankSeconds: 30,
};

export const GAME = { values: ['maze', 'galaxy'], open: true };
export const FORMAT = { values: ['gauntlet', 'round-robin'], open: true };
export const TOURNAMENT_NAME = { ...DISPLAY_NAME, example: 'Week 3' };
export const ENTRY_NAME = { ...DISPLAY_NAME, example: 'Ada' };

const OPPONENTS = { isArray: true, maxItems: 20, maxLength: 100, example: ['chase', 'pack'] };

/** The inherited fields are the galaxy generator's parameters. */
export class TournamentSettings extends GeneratorParameters {
  @ValidateString('Maze: a board of yours for every game. Default: a new board for each seed.', {
    maxLength: 100,
    example: 'classic',
    optional: true,
  })
  boardId?: string;

  @ValidateInteger(`Maze: the size of a generated board. Default: ${GENERATOR_DEFAULTS.size}.`, {
    ...GENERATOR_RANGES.size,
    optional: true,
  })
  size?: number;

  @ValidateInteger(
    `Maze: the screens of a generated board. Default: ${GENERATOR_DEFAULTS.screens}.`,
    { ...GENERATOR_RANGES.screens, optional: true },
  )
  screens?: number;

  @ValidateInteger('Maze: the screen to start on. Default: 1.', {
    ...SCREEN_NUMBER,
    optional: true,
  })
  startScreen?: number;

  @ValidateInteger(`Galaxy: the war is a draw at this cycle. Default: ${DEFAULTS.maxCycles}.`, {
    ...MAX_CYCLES,
    optional: true,
  })
  maxCycles?: number;

  @ValidateEnum('Galaxy: what each side sees of the other. Default: `sealed`.', {
    ...VISIBILITY,
    optional: true,
  })
  visibility?: Visibility;
}

export class TournamentRequest {
  @ValidateEnum('Which game is played.', GAME)
  game!: 'maze' | 'galaxy';

  @ValidateString('The name to show.', { ...TOURNAMENT_NAME, optional: true })
  name?: string;

  @ValidateEnum(
    '`gauntlet`, the default: each entrant plays the built-in opponents. `round-robin`, for galaxies: every two entrants play each other too.',
    { ...FORMAT, optional: true },
  )
  format?: 'gauntlet' | 'round-robin';

  @ValidateInteger(
    `How many seeds each pair plays. A galaxy seed is played from both sides. Default: ${DEFAULTS.seeds}.`,
    { min: 1, max: 1000, example: DEFAULTS.seeds, optional: true },
  )
  seeds?: number;

  @ValidateString(
    "Ghost strategies, or the computer's levels. Default: all in a gauntlet, and none in a round robin.",
    { ...OPPONENTS, optional: true },
  )
  opponents?: string[];

  @ValidateString(
    'Makes an entry with a one-time code for each name, in place of one code for all.',
    { ...ENTRY_NAME, isArray: true, minItems: 1, maxItems: MAX_ENTRANTS, optional: true },
  )
  roster?: string[];

  @ValidateObject('How the boards or the galaxies are made.', {
    type: TournamentSettings,
    optional: true,
  })
  settings?: TournamentSettings;

  @ValidateInteger(`Galaxy: the cycles in a turn. Default: ${DEFAULTS.cyclesPerTurn}.`, {
    ...CYCLES_PER_TURN,
    optional: true,
  })
  cyclesPerTurn?: number;

  @ValidateInteger(`Maze: the game ends after this many moves. Default: ${DEFAULTS.maxMoves}.`, {
    min: 1,
    max: 100_000,
    optional: true,
  })
  maxMoves?: number;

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

  @ValidateField(
    ApiString('When it finishes, even if games are left. Default: never.', {
      ...TIMESTAMP,
      optional: true,
    }),
    `a time such as ${TIMESTAMP.example}`,
    { optional: true },
    (options) => [IsRFC3339(options)],
  )
  endsAt?: string;

  @ValidateString('The same secret and settings give the same games. Default: a random one.', {
    maxLength: 200,
    printable: true,
    optional: true,
  })
  secret?: string;
}

export class TournamentSetup {
  @ApiEnum('Which game is played.', GAME)
  game!: 'maze' | 'galaxy';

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

  @ApiInteger('Galaxy: the cycles in a turn.', { optional: true })
  cyclesPerTurn?: number;

  @ApiInteger('Maze: the game ends after this many moves.', { optional: true })
  maxMoves?: number;

  @ApiNumber('The time for each turn.', { example: DEFAULTS.turnTimeoutSeconds })
  turnTimeoutSeconds!: number;

  @ApiNumber('The time from which overruns are drawn.', { example: DEFAULTS.bankSeconds })
  bankSeconds!: number;

  @ApiString('When it finishes, even if games are left.', { ...TIMESTAMP, optional: true })
  endsAt?: string;
}
