import { Field } from '../../http/schema/fields.js';
import { flag, integer, listOf, object, text } from '../../http/schema/shapes.js';
import { LEVEL } from '../dto/settings.dto.js';
import { STAGE_ID } from '../dto/setup.dto.js';

class CampaignStage {
  @Field('Pass it as `stage` to start it.', STAGE_ID) id!: string;
  @Field('For display.', text('First Light')) name!: string;
  @Field('What it holds, and what it teaches.', text('Build mines and send aid.'))
  description!: string;
  @Field("The computer's level.", LEVEL) level!: string;
  @Field('How many systems it has.', integer(2)) systems!: number;
  @Field('Whether I have won it.', flag(false)) won!: boolean;
  @Field('Whether I may start it.', flag(true)) unlocked!: boolean;
}

export class Campaign {
  @Field('In order. Winning one opens the next.', listOf(object(CampaignStage)))
  stages!: CampaignStage[];
}
