import { CYCLE } from '../../../engine/galaxy/dto/common.js';
import { FactionTotals } from '../../../engine/galaxy/dto/faction.dto.js';
import type { Faction } from '../../../engine/galaxy/index.js';
import { ApiInteger, ApiObject } from '../../../engine/input/fields.js';
import { ValidateInteger } from '../../../engine/input/validators.js';
import { SeenBy } from '../dto/galaxy.dto.js';

export const DEFAULT_POINTS = 200;

export class TimelineQuery {
  @ValidateInteger(`The most items to give. Default: ${DEFAULT_POINTS}.`, {
    min: 2,
    max: 500,
    example: 20,
    optional: true,
  })
  points?: number;
  @SeenBy() seenBy?: Faction;
}

class TimelinePoint {
  @ApiInteger('The cycle. The figures are those before its orders.', CYCLE) cycle!: number;
  @ApiObject("Red's figures.", { type: FactionTotals }) red!: FactionTotals;
  @ApiObject("Blue's figures.", { type: FactionTotals }) blue!: FactionTotals;
}

export class Timeline {
  @ApiObject('Evenly spaced, from cycle 0 to the latest.', { type: TimelinePoint, isArray: true })
  items!: TimelinePoint[];
}
