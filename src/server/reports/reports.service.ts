import { Injectable } from '@nestjs/common';
import type { GameTypes } from '../../engine/definition.js';
import type { RequestContext } from '../runtime/request-context.js';
import type { Result } from '../runtime/result.js';
import { Feed } from '../saves/feed/feed.js';
import type { ReadState, ReportPage } from '../saves/feed/report.dto.js';
import type { GameRef } from '../saves/game.js';
import { GameStore } from '../saves/store/game-store.js';
import { Waiters } from '../saves/waiting/waiters.js';
import type { ReportQuery } from './reports.dto.js';

@Injectable()
export class ReportsService {
  constructor(
    private readonly store: GameStore,
    private readonly feed: Feed,
    private readonly waiters: Waiters,
  ) {}

  async page<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    query: ReportQuery,
  ): Promise<ReportPage> {
    const read = () =>
      this.store.readHistory(ref, context, (_, { seat }) => this.feed.page(ref.id, seat, query));
    const hasItems = (page: ReportPage) => page.items.length > 0;
    const { waitSeconds } = query;
    const page = await read();
    if (hasItems(page) || !waitSeconds) return page;

    return this.waiters.during(ref.id, context, (waiter) =>
      waiter.until(waitSeconds, read, hasItems),
    );
  }

  async markRead<T extends GameTypes>(
    ref: GameRef<T>,
    context: RequestContext,
    seq: number,
  ): Promise<Result<ReadState>> {
    const read = await this.store.readTagged(ref, context, (_, { seat }) => seat, 'marks');
    return read.with(await this.feed.markRead(ref.id, read.data, seq));
  }
}
