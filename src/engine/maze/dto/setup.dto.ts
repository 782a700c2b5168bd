import { GAME_NAME, SEED, SeedHidden, SeedKey } from '../../input/common.js';
import { ValidateEnum, ValidateInteger, ValidateString } from '../../input/validators.js';
import { BOARD_LIMITS } from '../board/index.js';
import { GHOST_STRATEGIES, type GhostStrategyName } from '../ghosts/strategies.js';
import { PLAYER_STRATEGIES, type PlayerStrategyName } from '../players/strategies.js';
import { BOT } from '../seats.js';

export const DEFAULT_MAX_MOVES = 3000;
/** A built-in player may have to play a whole game within one request, so its games are short. */
export const BUILT_IN_MOVES = { min: 1, max: 10_000, optional: true };
export const BOARD_ID = { maxLength: 100, example: 'classic' };
export const STRATEGY = { values: [...GHOST_STRATEGIES, BOT], open: true, example: 'pack' };
const PLAYER_STRATEGY = { values: PLAYER_STRATEGIES, open: true, optional: true };
export const SCREEN_NUMBER = { min: 1, max: BOARD_LIMITS.maxScreens, example: 1 };
export const EXAMPLE_ROWS = ['## ##', '#* *#', '& # &', '#* *#', '## ##'];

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

  @SeedKey
  seedKey?: string;

  @ValidateEnum(
    'From easy to hard: `random`, `chase`, `pack`, `master`. With `bot`, you move the ghosts too. Default: `pack`.',
    {
      ...STRATEGY,
      optional: true,
    },
  )
  ghostStrategy?: GhostStrategyName | typeof BOT;

  @ValidateEnum(
    'A built-in player for you to hunt, which makes the `ghostStrategy` `bot`. From easy to hard: `greedy`, `careful`, `expert`.',
    PLAYER_STRATEGY,
  )
  playerStrategy?: PlayerStrategyName;

  @ValidateInteger(
    `With a built-in player, the game ends after this many moves. Default: ${DEFAULT_MAX_MOVES}.`,
    BUILT_IN_MOVES,
  )
  maxMoves?: number;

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

  @SeedKey
  seedKey?: string;

  @SeedHidden
  seedHidden?: boolean;

  @ValidateEnum('How the ghosts hunt. With `bot`, they have a seat of their own.', STRATEGY)
  ghostStrategy!: GhostStrategyName | typeof BOT;

  @ValidateEnum('The built-in player, if there is one.', PLAYER_STRATEGY)
  playerStrategy?: PlayerStrategyName;

  @ValidateInteger('With a built-in player, the game ends after this many moves.', BUILT_IN_MOVES)
  maxMoves?: number;

  @ValidateInteger('The screen that it began on.', SCREEN_NUMBER)
  startScreen!: number;
}
