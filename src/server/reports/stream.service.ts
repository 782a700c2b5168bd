import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { GameTypes } from '../../engine/definition.js';
import { Limits } from '../config/limits.js';
import type { FeedApi } from '../games/game-api.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Scheduler } from '../runtime/scheduler.js';
import { asDamage } from '../saves/damage.js';
import { Feed } from '../saves/feed/feed.js';
import { type HistoricalView, type Seat, versionFor } from '../saves/game.js';
import { viewGame } from '../saves/game-view.js';
import { checkReached } from '../saves/history/history.js';
import { GameStore } from '../saves/store/game-store.js';
import { Waiters } from '../saves/waiting/waiters.js';
import type { TurnStreamQuery } from './reports.dto.js';
import { StatePatches } from './state-patches.js';

const PAGE = 100;

export interface StreamEvent {
  type: 'turns' | 'report' | 'state' | 'patch';
  data: object;
  id?: number;
}

interface StreamOptions extends TurnStreamQuery {
  /** The last report that a reconnecting reader has had. It outranks `after`. */
  lastSeq?: number;
}

/** One open stream, and how far its reader has got. */
interface Reader<T extends GameTypes> {
  readonly api: FeedApi<T>;
  readonly id: string;
  readonly context: RequestContext;
  readonly frames?: boolean;
  readonly delta?: boolean;
  /** On a delta stream, the key of the state that the reader has. */
  stateKey?: string;
  seq: number;
  at: number;
  version: number;
}

/**
 * Follows a game live. Nothing is queued for a reader: after each change it is given whatever is
 * saved that it lacks. So a slow reader costs one page, and a resumed stream equals an unbroken one.
 */
@Injectable()
export class StreamService {
  constructor(
    private readonly store: GameStore,
    private readonly scheduler: Scheduler,
    private readonly feed: Feed,
    private readonly modules: ModuleRef,
    private readonly waiters: Waiters,
    private readonly patches: StatePatches,
    private readonly limits: Limits,
  ) {}

  /** It goes on until the caller goes, the server stops, or the game or the credential is gone. */
  async *follow<T extends GameTypes>(
    api: FeedApi<T>,
    id: string,
    context: RequestContext,
    options: StreamOptions,
  ): AsyncGenerator<StreamEvent | 'heartbeat'> {
    const { streamHeartbeatMs } = this.limits;
    const reader = await this.start(api, id, context, options);
    const waiter = this.waiters.open(id, context);
    try {
      let heartbeatAt = 0;
      do {
        const { version } = reader;
        yield* this.catchUp(reader);
        const isDue = performance.now() >= heartbeatAt;
        if (reader.version === version && isDue) yield 'heartbeat';
        if (reader.version !== version || isDue)
          heartbeatAt = performance.now() + streamHeartbeatMs;
        await waiter.next(Math.max(0, heartbeatAt - performance.now()));
      } while (!waiter.isClosed);
    } finally {
      waiter.close();
    }
  }

  /** The reader of a report has had the turns of every earlier moment, since those are sent first. */
  private start<T extends GameTypes>(
    api: FeedApi<T>,
    id: string,
    context: RequestContext,
    { after = 0, at, frames, delta, lastSeq: seq }: StreamOptions,
  ): Promise<Reader<T>> {
    return this.store.readHistory({ kind: api.kind, id }, context, async ({ head }, { seat }) => {
      checkReached(at ?? 0, head.at);
      const [seen] =
        api.turns && seq && seq <= seat.reports
          ? await this.feed.select(id, seat, { after: seq - 1, upTo: seq, limit: 1 })
          : [];
      const from = seen ? Math.max(seen.at, at ?? 0) : (at ?? head.at);
      return { api, id, context, frames, delta, seq: seq ?? after, at: from, version: 0 };
    });
  }

  private async *catchUp<T extends GameTypes>(reader: Reader<T>): AsyncGenerator<StreamEvent> {
    const { api, id, context } = reader;
    const { kind } = api;
    const now = await this.store.read({ kind, id }, context, (game, viewer) => {
      const { record, head } = game;
      if (versionFor(head, viewer.seat) === reader.version) return undefined;
      const isOver = kind.resultOf(game.state) !== undefined;
      return { record, head, seat: viewer.seat, isOver, view: viewGame(kind, game, viewer) };
    });
    if (!now) return;
    try {
      yield* this.turns(reader, now);
    } catch (error) {
      await this.store.checkExists({ kind, id }, context);
      throw asDamage(id, error);
    }
    yield* this.reports(reader, now.seat);
    await this.scheduler.yieldToOthers(context);
    yield this.stateEvent(reader, now.view);
    reader.version = versionFor(now.head, now.seat);
  }

  private stateEvent<T extends GameTypes>(reader: Reader<T>, view: object): StreamEvent {
    if (!reader.delta) return { type: 'state', data: view };
    const isFirst = reader.stateKey === undefined;
    const { key, patch } = this.patches.next(reader.stateKey, view);
    reader.stateKey = key;
    return isFirst ? { type: 'state', data: view } : { type: 'patch', data: patch };
  }

  private async *turns<T extends GameTypes>(
    reader: Reader<T>,
    game: HistoricalView<T> & { isOver: boolean },
  ): AsyncGenerator<StreamEvent> {
    const source = reader.api.turns && this.modules.get(reader.api.turns, { strict: false });
    // The turns of a moment are sent once it has passed, or once the game has ended within it.
    const end = game.head.at + Number(game.isOver);
    while (source && reader.at < end) {
      const { at, frames } = reader;
      const moves = Math.min(PAGE, end - at);
      for await (const turns of source.turnsAfter(game, { at, moves, frames }, reader.context)) {
        yield { type: 'turns', data: turns };
      }
      reader.at += moves;
    }
  }

  private async *reports<T extends GameTypes>(
    reader: Reader<T>,
    seat: Seat,
  ): AsyncGenerator<StreamEvent> {
    while (reader.seq < seat.reports) {
      const [after, upTo] = [reader.seq, Math.min(seat.reports, reader.seq + PAGE)];
      const reports = await this.feed.select(reader.id, seat, { after, upTo, limit: PAGE });
      await this.scheduler.yieldToOthers(reader.context);
      for (const report of reports) yield { type: 'report', data: report, id: report.seq };
      reader.seq = upTo;
    }
  }
}
