import type { Order } from '../../engine/galaxy/index.js';
import { Field, Optional } from '../../http/schema/fields.js';
import { flag, integer, listOf, object, openChoice } from '../../http/schema/shapes.js';
import { variants } from '../../http/schema/variants.js';
import { SEQ, type ReportPage } from '../../saves/feed/report.dto.js';
import { WAIT_SECONDS } from '../../saves/waiting/waiters.js';
import { BUILD_ID, CYCLE, FLEET_ID, REPORT_TYPES } from './common.js';
import { GalaxyReportPage } from './galaxy-report.dto.js';
import { Galaxy } from './galaxy.dto.js';
import { ORDERS } from './order.dto.js';

export const MAX_ADVANCE = 1000;

class Readiness {
  @Optional('Be ready up to this cycle, at most 1,000 ahead. It is safe to repeat.', CYCLE)
  untilCycle?: number;

  @Optional('Report types that end my readiness early.', REPORT_TYPES)
  stopOnReport?: string[];

  @Optional('How long to wait for the other person. Default: 0.', WAIT_SECONDS)
  waitSeconds?: number;
}

export class AdvanceRequest extends Readiness {
  @Optional('Be ready for this many cycles. Default: 1.', integer(10, { min: 1, max: MAX_ADVANCE }))
  cycles?: number;
}

export class OrdersRequest extends Readiness {
  @Field('Given in order, all or none.', listOf(variants('type', ORDERS), { max: 200 }))
  orders!: Order[];

  @Optional('Then be ready for this many cycles.', integer(10, { min: 0, max: MAX_ADVANCE }))
  advance?: number;

  @Optional('Refuse the request unless the galaxy is at this cycle.', CYCLE)
  ifCycle?: number;

  @Optional('Play it all on a copy, with no new orders by the opponent. Save nothing.', flag(true))
  dryRun?: boolean;

  @Optional('Give the reports after this `seq`. Default: those from this request on.', SEQ)
  after?: number;
}

export class OrderResult {
  @Field("The order's type.", openChoice(Object.keys(ORDERS))) type!: string;
  @Optional('The build that it made.', BUILD_ID) buildId?: string;
  @Optional('The fleet that was sent, set to conquer, or given ships.', FLEET_ID) fleetId?: string;
}

export class OrdersResult {
  @Field('One for each order.', listOf(object(OrderResult))) results!: OrderResult[];
  @Field('Up to 500. A dry run adds those that it forecasts.', object(GalaxyReportPage))
  reports!: ReportPage;
  @Field('The galaxy as it now is, or would be.', object(Galaxy)) galaxy!: Galaxy;
}
