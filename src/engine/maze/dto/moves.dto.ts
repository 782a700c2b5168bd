import { ValidateEnum } from '../../input/validators.js';
import { type Move, MOVES } from '../moves.js';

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
