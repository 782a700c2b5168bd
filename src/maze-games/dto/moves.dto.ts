import { isString } from 'class-validator';
import type { Move } from '../../engine/maze/index.js';
import { Field, Optional, type Shape } from '../../http/schema/fields.js';
import { listOf, object } from '../../http/schema/shapes.js';
import { MazeGame } from './maze-game.dto.js';
import { MOVE, Turn } from './turn.dto.js';

const MOVE_IN_ANY_CASE: Shape = {
  ...MOVE,
  convert: (value) => (isString(value) ? value.toLowerCase() : value),
};

export class MovesRequest {
  @Optional('One move, in any letter case. Give this or `moves`.', MOVE_IN_ANY_CASE)
  move?: Move;

  @Optional(
    'Several. They stop after a blocked move, a lost life or the end of a screen.',
    listOf(MOVE_IN_ANY_CASE, { min: 1, max: 256 }),
  )
  moves?: Move[];
}

export class MovesResult {
  @Field("Every character's turns, in the order of play.", listOf(object(Turn)))
  turns!: Turn[];

  @Field('The game as it now is.', object(MazeGame))
  game!: MazeGame;
}
