import type { Move } from '../index.js';
import { ApiObject } from '../../input/fields.js';
import { TransformText, ValidateEnum } from '../../input/validators.js';
import { MazeGame } from '../../../server/maze-games/dto/maze-game.dto.js';
import { MOVE, TurnDto } from '../../../server/maze-games/dto/turn.dto.js';

const LowerCase = TransformText((text) => text.toLowerCase());

export class MovesRequest {
  @LowerCase
  @ValidateEnum('One move, in any letter case. Give this or `moves`.', { ...MOVE, optional: true })
  move?: Move;

  @LowerCase
  @ValidateEnum(
    'Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.',
    { ...MOVE, isArray: true, minItems: 1, maxItems: 256, optional: true },
  )
  moves?: Move[];
}

export class MovesResult {
  @ApiObject("Every character's turns, in the order of play.", { type: TurnDto, isArray: true })
  turns!: TurnDto[];

  @ApiObject('The game as it now is.', { type: MazeGame })
  game!: MazeGame;
}
