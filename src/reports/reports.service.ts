import { Injectable } from '@nestjs/common';
import type { Call } from '../http/call.js';
import { Feed } from '../saves/feed/feed.js';
import type { ReadState, ReportPage } from '../saves/feed/report.dto.js';
import type { GameRef } from '../saves/game-kind.js';
import { checkVersion, tag } from '../saves/store/etag.js';
import { GameStore } from '../saves/store/game-store.js';
import type { GameTypes } from '../saves/game.js';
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
    call: Call,
    query: ReportQuery,
  ): Promise<ReportPage> {
    const look = () =>
      this.store.recall(ref, call, (_, seat) => this.feed.page(ref.id, seat, query));
    const hasItems = (page: ReportPage) => page.items.length > 0;
    const { waitSeconds } = query;
    const page = await look();
    if (hasItems(page) || !waitSeconds) return page;

    const lookAgain = async () => {
      await call.reauthenticate?.();
      return look();
    };
    return this.waiters.during(ref.id, call, (waiter) =>
      waiter.until(waitSeconds, lookAgain, hasItems),
    );
  }

  async markRead<T extends GameTypes>(
    ref: GameRef<T>,
    call: Call,
    seq: number,
  ): Promise<ReadState> {
    const seat = await this.store.read(ref, call, (game, viewer) => {
      checkVersion(call, game);
      tag(call, game, viewer, 'marks');
      return viewer.seat;
    });
    return this.feed.markRead(ref.id, seat, seq);
  }
}
