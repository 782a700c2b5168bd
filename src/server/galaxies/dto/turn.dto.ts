import { BUILD_ID, CYCLE, FLEET_ID } from '../../../engine/galaxy/dto/common.js';
import { ORDER_LIST, ORDERS } from '../../../engine/galaxy/dto/order.dto.js';
import { Objection } from '../../../engine/galaxy/dto/planet.dto.js';
import { GALAXY_REPORTS } from '../../../engine/galaxy/dto/report.dto.js';
import type { Order } from '../../../engine/galaxy/index.js';
import { ApiEnum, ApiInteger, ApiObject, ApiString } from '../../../engine/input/fields.js';
import {
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateNumber,
  ValidateUnion,
} from '../../../engine/input/validators.js';
import { WAIT_SECONDS } from '../../games/game.dto.js';
import { type ReportPage, SEQ } from '../../saves/feed/report.dto.js';
import { Galaxy, GalaxyReportPage } from './galaxy.dto.js';

export const MAX_ADVANCE = 1000;
const REPORT_TYPES = {
  values: Object.keys(GALAXY_REPORTS),
  open: true,
  isArray: true,
  maxItems: 50,
};

class Readiness {
  @ValidateInteger(
    'Be ready up to this cycle, at most 1,000 ahead. With turns, it ends your turn unless the cycle has been reached. It is safe to repeat.',
    {
      ...CYCLE,
      optional: true,
    },
  )
  untilCycle?: number;

  @ValidateEnum(
    'Stop being ready as soon as you get a report of one of these types. With turns, only a dry run takes it.',
    {
      ...REPORT_TYPES,
      optional: true,
    },
  )
  stopOnReport?: string[];

  @ValidateNumber('How long to wait for the other person. Default: 0.', {
    ...WAIT_SECONDS,
    optional: true,
  })
  waitSeconds?: number;
}

export class AdvanceRequest extends Readiness {
  @ValidateInteger(
    'Be ready for this many cycles. With turns, any number ends your turn. Default: 1.',
    {
      min: 1,
      max: MAX_ADVANCE,
      example: 10,
      optional: true,
    },
  )
  cycles?: number;
}

export class OrdersRequest extends Readiness {
  @ValidateUnion(
    'The orders, carried out in turn. If one is refused, none takes effect, unless `skipRefused` is set.',
    ORDER_LIST,
  )
  orders!: Order[];

  @ValidateBoolean('Leave out the orders that are refused, and give the others.', {
    optional: true,
  })
  skipRefused?: boolean;

  @ValidateInteger(
    'Then be ready for this many cycles. With turns, any number but 0 ends your turn.',
    {
      min: 0,
      max: MAX_ADVANCE,
      example: 10,
      optional: true,
    },
  )
  advance?: number;

  @ValidateInteger('Refuse the request unless the galaxy is at this cycle.', {
    ...CYCLE,
    optional: true,
  })
  ifCycle?: number;

  @ValidateBoolean(
    'Run the request on a copy of the galaxy, and save nothing. The opponent gives no new orders.',
    { optional: true },
  )
  dryRun?: boolean;

  @ValidateInteger(
    'Return the reports after this `seq`. Default: those made since this request arrived.',
    { ...SEQ, optional: true },
  )
  after?: number;
}

export class OrderResult {
  @ApiEnum("The order's type.", { values: Object.keys(ORDERS), open: true }) type!: string;
  @ApiString('The build that it made.', { ...BUILD_ID, optional: true }) buildId?: string;
  @ApiString('The fleet that was sent, set to conquer, or given ships.', {
    ...FLEET_ID,
    optional: true,
  })
  fleetId?: string;
  @ApiObject('With `skipRefused`: why this order was left out.', {
    type: Objection,
    optional: true,
  })
  refusal?: Objection;
}

export class OrdersResult {
  @ApiObject('One result for each order.', { type: OrderResult, isArray: true })
  results!: OrderResult[];
  @ApiObject('Up to 500 reports. A dry run adds those that it forecasts.', {
    type: GalaxyReportPage,
  })
  reports!: ReportPage;
  @ApiObject('The galaxy as it now is, or would be.', { type: Galaxy }) galaxy!: Galaxy;
  @ApiInteger('A dry run: the cycle at which it began.', { ...CYCLE, optional: true })
  startCycle?: number;
}
