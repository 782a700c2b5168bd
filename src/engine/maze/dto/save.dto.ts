import { isString, ValidateBy } from 'class-validator';
import { EXAMPLE_ROWS } from '../../../server/boards/board.dto.js';
import { BOARD_LIMITS } from '../board/index.js';
import { DIRECTIONS, type Direction } from '../index.js';
import { ApiField } from '../../input/fields.js';
import {
  ValidateEnum,
  ValidateField,
  ValidateInteger,
  ValidateObject,
  ValidateUnion,
} from '../../input/validators.js';
import { EndCommand, journalEntryOf } from '../../save/journal.dto.js';
import { SaveBase } from '../../save/save.dto.js';
import { SEED } from '../../../server/games/game.dto.js';
import type { Entry } from '../../../server/saves/game.js';
import type { MazeTypes } from '../types.js';
import { MazeGameSetup, SCREEN_NUMBER } from '../../../server/maze-games/dto/maze-game.dto.js';
import { MOVE } from '../../../server/maze-games/dto/turn.dto.js';

const GHOST_MOVES = { values: DIRECTIONS, isArray: true, maxItems: 32, example: [] };

class MoveCommand {
  @ValidateEnum('A move of the player.', { values: ['move'] }) type!: string;
  @ValidateEnum('The move that was chosen.', MOVE) move!: string;
  @ValidateEnum("The moves that the ghosts chose before the player's next turn.", GHOST_MOVES)
  ghosts!: string[];
}

class ResignCommand {
  @ValidateEnum('The player gave up.', { values: ['resign'] }) type!: string;
}

export const MAZE_ENTRY = journalEntryOf('Maze', ['player'], {
  move: MoveCommand,
  resign: ResignCommand,
  end: EndCommand,
});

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

  @ValidateInteger('The screen that the game began on.', SCREEN_NUMBER)
  startScreen!: number;

  @ValidateEnum("What the ghosts chose before the player's first turn.", GHOST_MOVES)
  opening!: Direction[];
}

export class MazeSave extends SaveBase {
  @ValidateEnum('The kind of game.', { values: ['maze'] })
  kind!: string;

  @ValidateEnum('The seat that was exported.', { values: ['player'] })
  side!: 'player';

  @ValidateObject('The request that made the game.', { type: MazeGameSetup })
  setup!: MazeGameSetup;

  @ValidateObject('The initial state, from which the journal is replayed.', { type: MazeWorld })
  world!: MazeWorld;

  @ValidateUnion('Every command, in order.', { ...MAZE_ENTRY, isArray: true })
  journal!: Entry<MazeTypes>[];
}
