import { ROWS } from '../../boards/board.dto.js';
import { ACTORS, MOVES, TURN_EFFECTS, TURN_OUTCOMES, type Move } from '../../engine/maze/index.js';
import { pageOf, PageQuery } from '../../http/paging.js';
import { Point } from '../../http/schema/point.dto.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { choice, flag, integer, listOf, object, openChoice } from '../../http/schema/shapes.js';
import { MOMENT } from '../../saves/api/game.dto.js';

export const ACTOR = choice(ACTORS);
export const MOVE = choice(MOVES, 'left');

const Frames = Optional('Add the drawn board to each turn.', flag(true));

export class Turn {
  @Field('Whose turn it was.', ACTOR)
  actor!: string;

  @Field('What he chose.', MOVE)
  move!: Move;

  @Field('A blocked player keeps his turn, and a ghost loses it.', choice(TURN_OUTCOMES))
  outcome!: string;

  @Field('Where he stood.', object(Point))
  from!: Point;

  @Field('Where he came to, after any portal. For a catch, the meeting cell.', object(Point))
  to!: Point;

  @Field('What the move brought about.', listOf(openChoice(TURN_EFFECTS)))
  effects!: string[];

  @Field('The screen that it was played on.', integer(1))
  screen!: number;

  @Field('The score after it.', integer(10))
  score!: number;

  @Field('The lives after it.', integer(3))
  lives!: number;

  @Field("The game's `moveCount` after it.", integer(1))
  moveCount!: number;

  @Optional('The board as the turn left it, with `@` for the player and `%` for ghosts.', ROWS)
  frame?: string[];
}

export class TurnPage extends pageOf(Turn) {}

export class FramesQuery {
  @Frames
  frames?: boolean;
}

export class TurnQuery extends PageQuery {
  @Optional('Only the turns played after the game reached this `moveCount`.', MOMENT)
  at?: number;

  @Frames
  frames?: boolean;
}
