import {
  CLOCK_SETTING,
  type ClockSetting,
  OPPONENT,
  type Opponent,
  SECONDS_PER_CYCLE,
} from '../../../engine/galaxy/dto/settings.dto.js';
import { ValidateNumber, ValidateString, ValidateUnion } from '../../../engine/input/validators.js';
import { ForkRequest, GameChanges } from '../../games/game.dto.js';

export class GalaxyForkRequest extends ForkRequest {
  @ValidateUnion("Who plays against you. Default: as in the source's setup.", {
    ...OPPONENT,
    optional: true,
  })
  opponent?: Opponent;

  @ValidateUnion(
    "How time passes. Default: as in the source's setup. A real-time fork starts paused.",
    { ...CLOCK_SETTING, optional: true },
  )
  clock?: ClockSetting;
}

export class GalaxyChanges extends GameChanges {
  @ValidateNumber(
    'The speed of a real-time galaxy. If two people play, both must ask for the same speed.',
    { ...SECONDS_PER_CYCLE, optional: true },
  )
  secondsPerCycle?: number;
}

export class JoinRequest {
  @ValidateString("The galaxy's `inviteCode`, which its creator sees.", {
    maxLength: 100,
    example: 'smi_EXAMPLE',
  })
  inviteCode!: string;
}
