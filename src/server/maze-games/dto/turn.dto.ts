import { MOMENT } from '../../../engine/input/common.js';
import { ValidateBoolean, ValidateInteger } from '../../../engine/input/validators.js';
import { GhostsAction } from '../../../engine/maze/dto/moves.dto.js';
import { Turn } from '../../../engine/maze/dto/turn.dto.js';
import { pageOf, PageQuery } from '../../database/page.dto.js';

const Frames = ValidateBoolean('Add the drawn board to each turn.', { optional: true });

export class GhostsRequest extends GhostsAction {
  @ValidateBoolean('True, in place of `ghosts`, lets `chase` hunt for the rest of the game.', {
    optional: true,
  })
  resign?: boolean;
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
