import { Drawing } from '../../../contest/debug/drawing.dto.js';
import { MOMENT } from '../../../engine/input/common.js';
import { ApiField, ApiInteger, ApiObject, ApiString } from '../../../engine/input/fields.js';
import { ValidateInteger, ValidateString } from '../../../engine/input/validators.js';

export const DEFAULT_MOMENTS = 50;

const OPTIONAL = { optional: true };

export class AnswerRefusal {
  @ApiString("`wrong-moment`, `blocked`, `invalid-request`, or a code of the game's own routes.", {
    example: 'wrong-moment',
  })
  code!: string;

  @ApiString('What was wrong, as a sentence.', { example: 'the game is at 13, not 12' })
  detail!: string;

  @ApiInteger('The place in `orders` or `moves`, if only that one was refused.', OPTIONAL)
  index?: number;
}

export class DebugQuery {
  @ValidateInteger('The first `moveCount` or `cycle` to give. Default: 0.', {
    ...MOMENT,
    example: 0,
    ...OPTIONAL,
  })
  from?: number;

  @ValidateInteger(`The most moments to give. Default: ${DEFAULT_MOMENTS}.`, {
    min: 1,
    max: 500,
    example: DEFAULT_MOMENTS,
    ...OPTIONAL,
  })
  limit?: number;
}

export class DebugEntry {
  @ApiInteger('The `moveCount` or `cycle` of the position that the bot was shown.', MOMENT)
  at!: number;

  @ApiString("The bot's side.", { example: 'red' })
  side!: string;

  @ApiString('What the bot printed in that turn.', { example: 'depth 4', ...OPTIONAL })
  log?: string;

  @ApiObject('The drawing of its first answer that was played.', { type: Drawing, ...OPTIONAL })
  debug?: Drawing;

  @ApiObject('What was refused in that turn.', { type: AnswerRefusal, isArray: true, ...OPTIONAL })
  refusals?: AnswerRefusal[];
}

export class DebugPage {
  @ApiObject('One for each moment and side that has anything, in the order of `at`.', {
    type: DebugEntry,
    isArray: true,
  })
  items!: DebugEntry[];

  @ApiInteger('The `from` of the next page, if there is one.', { ...MOMENT, nullable: true })
  nextFrom!: number | null;
}

export class PastTurnsQuery {
  @ValidateString("Whose turns to give. Default: your own side, or else the first bot's.", {
    maxLength: 100,
    printable: true,
    ...OPTIONAL,
  })
  side?: string;

  @ValidateInteger('The last `moveCount` or `cycle` to give. Default: the latest.', {
    ...MOMENT,
    ...OPTIONAL,
  })
  to?: number;
}

class PastTurn {
  @ApiInteger("The game's `moveCount` or `cycle`.", MOMENT)
  at!: number;

  @ApiString('The line that the bot was sent, as JSON. Its keys, times and `version` may differ.', {
    example: '{"game":{},"reports":[],"refusals":[],"msLeft":35000}',
  })
  line!: string;

  @ApiField(
    'Its answer. It is missing if the bot gave up or failed in this turn, or has yet to answer.',
    { type: 'object', additionalProperties: true },
    { example: { move: 'up' }, ...OPTIONAL },
  )
  answer?: object;
}

export class PastTurns {
  @ApiObject('In the order in which they were sent.', { type: PastTurn, isArray: true })
  items!: PastTurn[];
}
