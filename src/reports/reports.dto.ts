import { PageQuery } from '../http/paging.js';
import { Field, Optional, type Dto } from '../http/schema/fields.js';
import { choice, flag, listOf, openChoice } from '../http/schema/shapes.js';
import type { FeedFilter } from '../saves/feed/feed.js';
import { SEQ } from '../saves/feed/report.dto.js';
import { MOMENT } from '../saves/api/game.dto.js';
import { WAIT_SECONDS } from '../saves/waiting/waiters.js';

export type ReportQuery = FeedFilter & { waitSeconds?: number };

export function reportQueryFor(types: readonly string[]): Dto<ReportQuery> {
  class Query extends PageQuery {
    @Optional('Only reports after this `seq`.', SEQ)
    after?: number;

    @Optional('Default: `asc`, the oldest first.', choice(['asc', 'desc']))
    order?: 'asc' | 'desc';

    @Optional('Only reports of these types.', listOf(openChoice(types), { min: 1, max: 50 }))
    type?: string[];

    @Optional('Only reports that are unread.', flag(true))
    unread?: boolean;

    @Optional('If there are none, wait this long for one.', WAIT_SECONDS)
    waitSeconds?: number;
  }
  return Query;
}

export class ReadMark {
  @Field('Every report up to this one is read.', SEQ)
  seq!: number;
}

export class StreamQuery {
  @Optional('Send the reports after this `seq`. Default: 0, so all.', SEQ)
  after?: number;
}

export class TurnStreamQuery extends StreamQuery {
  @Optional('Send the turns played after this `moveCount`. Default: only new ones.', MOMENT)
  at?: number;

  @Optional('Add the drawn board to each turn.', flag(true))
  frames?: boolean;
}
