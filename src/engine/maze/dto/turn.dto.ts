import { ApiEnum, ApiInteger, ApiObject, ApiString } from '../../input/fields.js';
import { Point } from '../../input/point.dto.js';
import type { Move } from '../moves.js';
import { type Actor, ACTORS, TURN_EFFECTS, TURN_OUTCOMES } from '../turn.js';
import { MOVE } from './moves.dto.js';
import { EXAMPLE_ROWS } from './setup.dto.js';

export const ACTOR = { values: ACTORS };
export const ROWS = { isArray: true, example: EXAMPLE_ROWS };

/** What one character did on one turn. */
export class Turn {
  @ApiEnum('Whose turn it was.', ACTOR)
  actor!: Actor;

  @ApiEnum('The move that was chosen.', MOVE)
  move!: Move;

  @ApiEnum(
    'What came of the move. A blocked player moves again, but a blocked ghost loses its turn.',
    { values: TURN_OUTCOMES },
  )
  outcome!: (typeof TURN_OUTCOMES)[number];

  @ApiObject('Where the character stood.', { type: Point })
  from!: Point;

  @ApiObject(
    'Where the character ended up, after any portal. For a catch, the cell where they met.',
    { type: Point },
  )
  to!: Point;

  @ApiEnum('What the move caused.', { values: TURN_EFFECTS, open: true, isArray: true })
  effects!: (typeof TURN_EFFECTS)[number][];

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
