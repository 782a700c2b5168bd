import { ROWS } from '../../boards/board.dto.js';
import { BOARD_LIMITS } from '../../../engine/maze/board/index.js';
import { GHOST_STRATEGIES, MAZE_END_REASONS, MAZE_STATUSES } from '../../../engine/maze/index.js';
import type { GhostStrategyName } from '../../../engine/maze/index.js';
import { pageOf } from '../../database/page.dto.js';
import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiObject,
  ApiString,
  TIMESTAMP,
} from '../../../engine/input/fields.js';
import type { Dto } from '../../../engine/input/dto.js';
import { ValidateEnum, ValidateInteger, ValidateString } from '../../../engine/input/validators.js';
import { PointDto } from '../../games/point.dto.js';
import {
  GAME_NAME,
  GameBase,
  GameListQuery,
  SEED,
  SeedHidden,
  SummaryBase,
} from '../../games/game.dto.js';
import { ACTOR, MOVE } from './turn.dto.js';

const BOARD_ID = { maxLength: 100, example: 'classic' };
const STRATEGY = { values: GHOST_STRATEGIES, open: true, example: 'pack' };
const STATUS = { values: MAZE_STATUSES };

export const SCREEN_NUMBER = { min: 1, max: BOARD_LIMITS.maxScreens, example: 1 };

export class MazeGameRequest {
  @ValidateString("The game's name. Default: the board's name.", { ...GAME_NAME, optional: true })
  name?: string;

  @ValidateString('The board to play on. Default: `classic`.', { ...BOARD_ID, optional: true })
  boardId?: string;

  @ValidateInteger('The same seed and moves give the same game. Default: a random one.', {
    ...SEED,
    optional: true,
  })
  seed?: number;

  @ValidateEnum('From easy to hard: `random`, `chase`, `pack`. Default: `pack`.', {
    ...STRATEGY,
    optional: true,
  })
  ghostStrategy?: GhostStrategyName;

  @ValidateInteger(
    'The screen to start on. Each after the first adds a ghost, up to four. Default: 1.',
    { ...SCREEN_NUMBER, optional: true },
  )
  startScreen?: number;
}

export class MazeGameSetup {
  @ValidateString('The name that the game began with.', GAME_NAME)
  name!: string;

  @ValidateString('The board, of which the game has its own copy.', BOARD_ID)
  boardId!: string;

  @ValidateInteger('It decides the turn orders and where portals lead.', SEED)
  seed!: number;

  @SeedHidden
  seedHidden?: boolean;

  @ValidateEnum('How the ghosts hunt.', STRATEGY)
  ghostStrategy!: GhostStrategyName;

  @ValidateInteger('The screen that it began on.', SCREEN_NUMBER)
  startScreen!: number;
}

export class MazeGameQuery extends GameListQuery {
  @ValidateEnum('Only games with this status.', { ...STATUS, optional: true })
  status?: string;
}

/** Adds the fields that both a maze game and its summary in a list have. */
function withProgress<Base extends object>(base: Dto<Base>) {
  class Progress extends (base as Dto) {
    @ApiEnum('Whether the game is still being played, or how it ended.', STATUS)
    status!: string;

    @ApiString('The board that it began from.', BOARD_ID)
    boardId!: string;

    @ApiEnum('How the ghosts hunt.', STRATEGY)
    ghostStrategy!: string;

    @ApiInteger("The player's moves and passes so far. Blocked moves do not count.", { example: 1 })
    moveCount!: number;

    @ApiInteger('The current screen, from 1.', { example: 1 })
    screen!: number;

    @ApiInteger('How many screens the board has.', { example: 6 })
    screenCount!: number;

    @ApiInteger('Points so far.', { example: 10 })
    score!: number;

    @ApiInteger('Lives left.', { example: 3 })
    lives!: number;

    @ApiInteger('It decides the turn orders and where portals lead.', SEED)
    seed!: number;

    @ApiEnum('Why the game ended.', {
      values: MAZE_END_REASONS,
      open: true,
      nullable: true,
      example: null,
    })
    endReason!: string | null;
  }
  return Progress as Dto<Base & Progress>;
}

class MazeGameSummary extends withProgress(SummaryBase) {}

export class MazeGamePage extends pageOf(MazeGameSummary) {}

export class MazeGame extends withProgress(GameBase) {
  @ApiObject('The request that made the game, with its defaults filled in.', {
    type: MazeGameSetup,
  })
  setup!: MazeGameSetup;

  @ApiInteger('Cookies left on this screen.', { example: 3 })
  cookiesLeft!: number;

  @ApiBoolean(
    'False if the player can no longer reach every cookie, because of walls or used portals.',
    { example: true },
  )
  cookiesReachable!: boolean;

  @ApiEnum('The moves that no wall blocks.', {
    ...MOVE,
    isArray: true,
    example: ['down', 'right', 'pass'],
  })
  legalMoves!: string[];

  @ApiEnum('The order of turns on this screen.', { ...ACTOR, isArray: true })
  turnOrder!: string[];

  @ApiObject('Where the player stands.', { type: PointDto })
  player!: PointDto;

  @ApiObject('Where `ghost1` and the others stand.', { type: PointDto, isArray: true, example: [] })
  ghosts!: PointDto[];

  @ApiString('The terrain, without characters: `#` wall, `*` cookie, `&` portal.', ROWS)
  rows!: readonly string[];

  @ApiString('In a tournament: when the player will forfeit, unless they move first.', {
    ...TIMESTAMP,
    optional: true,
  })
  forfeitAt?: string;
}
