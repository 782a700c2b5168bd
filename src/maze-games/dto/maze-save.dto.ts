import { ROWS } from '../../boards/board.dto.js';
import { BOARD_LIMITS } from '../../engine/maze/board/index.js';
import { DIRECTIONS, type Direction } from '../../engine/maze/index.js';
import { Field } from '../../http/schema/fields.js';
import { choice, listOf, object } from '../../http/schema/shapes.js';
import { entryShape } from '../../saves/files/journal.dto.js';
import { SaveBase } from '../../saves/files/save.dto.js';
import { SEED } from '../../saves/api/game.dto.js';
import type { Entry } from '../../saves/game.js';
import type { MazeTypes } from '../maze-types.js';
import { MazeGameSetup, SCREEN_NUMBER } from './maze-game.dto.js';
import { MOVE } from './turn.dto.js';

const GHOST_MOVES = listOf(choice(DIRECTIONS), { max: 32 }, []);

class MoveCommand {
  @Field('A move of the player.', choice(['move'])) type!: string;
  @Field('What he chose.', MOVE) move!: string;
  @Field('What the ghosts chose, until it was his turn again.', GHOST_MOVES) ghosts!: string[];
}

class ResignCommand {
  @Field('The player gave up.', choice(['resign'])) type!: string;
}

export const MAZE_ENTRY = entryShape('Maze', ['player'], {
  move: MoveCommand,
  resign: ResignCommand,
});

class MazeWorld {
  @Field('The rows of each screen.', listOf(ROWS, { min: 1, max: BOARD_LIMITS.maxScreens }))
  screens!: string[][];

  @Field('It decides the turn orders and where portals lead.', SEED)
  seed!: number;

  @Field('The screen that the game began on.', SCREEN_NUMBER)
  startScreen!: number;

  @Field("What the ghosts chose before the player's first turn.", GHOST_MOVES)
  opening!: Direction[];
}

export class MazeSave extends SaveBase {
  @Field('The kind of game.', choice(['maze']))
  kind!: string;

  @Field('The seat that was exported.', choice(['player']))
  side!: 'player';

  @Field('The request that made the game.', object(MazeGameSetup))
  setup!: MazeGameSetup;

  @Field('What a replay starts from.', object(MazeWorld))
  world!: MazeWorld;

  @Field('Every command, in order.', listOf(MAZE_ENTRY))
  journal!: Entry<MazeTypes>[];
}
