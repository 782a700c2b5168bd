import { MOMENT } from '../../../engine/input/common.js';
import { ApiEnum, ApiInteger, ApiObject, ApiString } from '../../../engine/input/fields.js';
import { ValidateBoolean, ValidateInteger } from '../../../engine/input/validators.js';
import { MOVE } from '../../../engine/maze/dto/moves.dto.js';
import { ACTORS, type Move, TURN_EFFECTS, TURN_OUTCOMES } from '../../../engine/maze/index.js';
import { ROWS } from '../../boards/board.dto.js';
import { pageOf, PageQuery } from '../../database/page.dto.js';
import { Point } from '../../../engine/input/point.dto.js';

export const ACTOR = { values: ACTORS };

const Frames = ValidateBoolean('Add the drawn board to each turn.', { optional: true });

export class Turn {
  @ApiEnum('Whose turn it was.', ACTOR)
  actor!: string;

  @ApiEnum('The move that was chosen.', MOVE)
  move!: Move;

  @ApiEnum(
    'What came of the move. A blocked player moves again, but a blocked ghost loses its turn.',
    { values: TURN_OUTCOMES },
  )
  outcome!: string;

  @ApiObject('Where the character stood.', { type: Point })
  from!: Point;

  @ApiObject(
    'Where the character ended up, after any portal. For a catch, the cell where they met.',
    { type: Point },
  )
  to!: Point;

  @ApiEnum('What the move caused.', { values: TURN_EFFECTS, open: true, isArray: true })
  effects!: string[];

  @ApiInteger('The screen that it was played on.', { example: 1 })
  screen!: number;

  @ApiInteger('The score after it.', { example: 10 })
  score!: number;

  @ApiInteger('The lives after it.', { example: 3 })
  lives!: number;

  @ApiInteger("The game's `moveCount` after it.", { example: 1 })
  moveCount!: number;

  @ApiString('The board as the turn left it, with `@` for the player and `%` for ghosts.', {
    ...ROWS,
    optional: true,
  })
  frame?: string[];
}

export class TurnPage extends pageOf(Turn) {}

export class FramesQuery {
  @Frames
  frames?: boolean;
}

export class TurnQuery extends PageQuery {
  @ValidateInteger('Only the turns played after the game reached this `moveCount`.', {
    ...MOMENT,
    optional: true,
  })
  at?: number;

  @Frames
  frames?: boolean;
}
