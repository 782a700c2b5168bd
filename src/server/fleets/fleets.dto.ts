import { FACTION } from '../../engine/galaxy/dto/common.js';
import { Fleet } from '../../engine/galaxy/dto/fleet.dto.js';
import type { Faction } from '../../engine/galaxy/index.js';
import { MOMENT } from '../../engine/input/common.js';
import { ValidateEnum, ValidateInteger } from '../../engine/input/validators.js';
import { pageOf, PageQuery } from '../database/page.dto.js';
import { SeenBy } from '../galaxies/dto/galaxy.dto.js';

export class FleetQuery extends PageQuery {
  @ValidateEnum("Only this faction's fleets.", { ...FACTION, optional: true }) faction?: string;
  @ValidateInteger('Show them as they were when the galaxy reached this cycle.', {
    ...MOMENT,
    optional: true,
  })
  at?: number;
  @SeenBy() seenBy?: Faction;
}

export class FleetPage extends pageOf(Fleet) {}
