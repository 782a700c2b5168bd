import { ValidateEnum } from '../../input/validators.js';
import { type Direction, DIRECTIONS, type Move, MOVES } from '../moves.js';

export const MOVE = { values: MOVES, example: 'left' };

export class MovesRequest {
  @ValidateEnum('One move, in any letter case. Give this or `moves`.', {
    ...MOVE,
    anyCase: true,
    optional: true,
  })
  move?: Move;

  @ValidateEnum(
    'Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.',
    { ...MOVE, anyCase: true, isArray: true, minItems: 1, maxItems: 256, optional: true },
  )
  moves?: Move[];
}

const Ghosts = ValidateEnum(
  'A direction for each ghost of `toMove`, in any letter case. A ghost that walks into a wall loses its turn, and a catch drops the rest.',
  {
    values: DIRECTIONS,
    example: ['left', 'up'],
    anyCase: true,
    isArray: true,
    maxItems: 4,
    optional: true,
  },
);

export class GhostsAction {
  @Ghosts ghosts?: Direction[];
}

/** What either seat sends to play a turn. */
export class MazeAction extends MovesRequest {
  @Ghosts ghosts?: Direction[];
}
