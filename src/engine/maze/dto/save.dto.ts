import { isString, ValidateBy } from 'class-validator';
import { SEED, SeedKey } from '../../input/common.js';
import { ApiField } from '../../input/fields.js';
import {
  ValidateBoolean,
  ValidateEnum,
  ValidateField,
  ValidateInteger,
} from '../../input/validators.js';
import { EndCommand, saveClasses } from '../../save/save.dto.js';
import { BOARD_LIMITS } from '../board/index.js';
import { type Direction, DIRECTIONS } from '../moves.js';
import { SIDES } from '../seats.js';
import { MOVE } from './moves.dto.js';
import { EXAMPLE_ROWS, MazeGameSetup, SCREEN_NUMBER } from './setup.dto.js';

const GHOST_MOVES = { values: DIRECTIONS, isArray: true, maxItems: 32, example: [] };

class MoveCommand {
  @ValidateEnum('A move of the player.', { values: ['move'] }) type!: string;
  @ValidateEnum('The move that was chosen.', MOVE) move!: string;
  @ValidateEnum("The moves that built-in ghosts chose before the player's next turn.", GHOST_MOVES)
  ghosts!: string[];
}

class GhostsCommand {
  @ValidateEnum("An answer of the ghosts' seat.", { values: ['ghosts'] }) type!: string;
  @ValidateEnum('A direction for each ghost that was to move.', GHOST_MOVES) ghosts!: string[];
}

class ResignCommand {
  @ValidateEnum('The side gave up.', { values: ['resign'] }) type!: string;
}

const SCREENS = { isArray: true, minItems: 1, maxItems: BOARD_LIMITS.maxScreens };
const isRows = (value: unknown) => Array.isArray(value) && value.every(isString);
const ApiScreens = ApiField(
  'The rows of each screen.',
  { type: 'array', items: { type: 'string' } },
  { ...SCREENS, example: [EXAMPLE_ROWS] },
);

class MazeWorld {
  @ValidateField(ApiScreens, 'a list of rows of text', SCREENS, (each) => [
    ValidateBy({ name: 'isRows', validator: { validate: isRows } }, each),
  ])
  screens!: string[][];

  @ValidateInteger('It decides the turn orders and where portals lead.', SEED)
  seed!: number;

  @SeedKey
  seedKey?: string;

  @ValidateInteger('The screen that the game began on.', SCREEN_NUMBER)
  startScreen!: number;

  @ValidateBoolean("True if the ghosts' moves are commands of their own.", { optional: true })
  ghostsHaveSeat?: boolean;

  @ValidateEnum("What built-in ghosts chose before the player's first turn.", GHOST_MOVES)
  opening!: Direction[];
}

export const MAZE_SAVE = saveClasses('maze', SIDES, MazeGameSetup, MazeWorld, {
  move: MoveCommand,
  ghosts: GhostsCommand,
  resign: ResignCommand,
  end: EndCommand,
});
