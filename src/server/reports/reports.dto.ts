import { MOMENT } from '../../engine/input/common.js';
import type { Dto } from '../../engine/input/fields.js';
import {
  ValidateBoolean,
  ValidateEnum,
  ValidateInteger,
  ValidateNumber,
} from '../../engine/input/validators.js';
import { PageQuery } from '../database/page.dto.js';
import { WAIT_SECONDS } from '../games/game.dto.js';
import type { FeedFilter } from '../saves/feed/feed.js';
import { SEQ } from '../saves/feed/report.dto.js';

export type ReportQuery = FeedFilter & { waitSeconds?: number };

export function reportQueryFor(types: readonly string[]): Dto<ReportQuery> {
  class Query extends PageQuery {
    @ValidateInteger('Only reports after this `seq`.', { ...SEQ, optional: true })
    after?: number;

    @ValidateEnum('Default: `asc`, the oldest first.', { values: ['asc', 'desc'], optional: true })
    order?: 'asc' | 'desc';

    @ValidateEnum('Only reports of these types.', {
      values: types,
      open: true,
      isArray: true,
      minItems: 1,
      maxItems: 50,
      optional: true,
    })
    type?: string[];

    @ValidateBoolean('Only reports that are unread.', { optional: true })
    unread?: boolean;

    @ValidateNumber('If there are no such reports yet, wait this many seconds for one.', {
      ...WAIT_SECONDS,
      optional: true,
    })
    waitSeconds?: number;
  }
  return Query;
}

export class ReadMark {
  @ValidateInteger('Mark every report up to this `seq` as read.', SEQ)
  seq!: number;
}

export class StreamQuery {
  @ValidateInteger('Send the reports after this `seq`. Default: 0, which sends them all.', {
    ...SEQ,
    optional: true,
  })
  after?: number;

  @ValidateBoolean('Send one `state`, and after that a `patch` for each change.', {
    optional: true,
  })
  delta?: boolean;
}

export class TurnStreamQuery extends StreamQuery {
  @ValidateInteger('Send the turns played after this `moveCount`. Default: only new ones.', {
    ...MOMENT,
    optional: true,
  })
  at?: number;

  @ValidateBoolean('Add the drawn board to each turn.', { optional: true })
  frames?: boolean;
}
