import {
  ApiBoolean,
  ApiEnum,
  ApiInteger,
  ApiObject,
  ApiString,
} from '../../../engine/input/fields.js';
import { LEVEL } from '../../../engine/galaxy/dto/settings.dto.js';
import { STAGE_ID } from '../../../engine/galaxy/dto/setup.dto.js';

class CampaignStage {
  @ApiEnum('Pass it as `stage` to start it.', STAGE_ID) id!: string;
  @ApiString('The name to show.', { example: 'First Light' }) name!: string;
  @ApiString('What the stage is about, and what it teaches.', {
    example: 'Build mines and send aid.',
  })
  description!: string;
  @ApiEnum("The computer's level.", LEVEL) level!: string;
  @ApiInteger('How many systems it has.', { example: 2 }) systems!: number;
  @ApiBoolean('Whether you have won it.', { example: false }) won!: boolean;
  @ApiBoolean('Whether you may start it.', { example: true }) unlocked!: boolean;
}

export class Campaign {
  @ApiObject('The stages, in order. Winning one unlocks the next.', {
    type: CampaignStage,
    isArray: true,
  })
  stages!: CampaignStage[];
}
