import { GAME_NAME, SEED, SeedHidden, SeedKey } from '../../input/common.js';
import { ValidateEnum, ValidateInteger, ValidateString } from '../../input/validators.js';
import { BOARD_LIMITS } from '../board/index.js';
import { GHOST_STRATEGIES, type GhostStrategyName } from '../ghosts/strategies.js';

export const BOARD_ID = { maxLength: 100, example: 'classic' };
export const STRATEGY = { values: GHOST_STRATEGIES, open: true, example: 'pack' };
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

  @SeedKey
  seedKey?: string;

  @SeedHidden
  seedHidden?: boolean;

  @ValidateEnum('How the ghosts hunt.', STRATEGY)
  ghostStrategy!: GhostStrategyName;

  @ValidateInteger('The screen that it began on.', SCREEN_NUMBER)
  startScreen!: number;
}
