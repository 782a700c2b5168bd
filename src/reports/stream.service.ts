import { Injectable } from '@nestjs/common';
import type { Call } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { log } from '../runtime/log.js';
import { Feed } from '../saves/feed/feed.js';
import type { GameApi } from '../saves/api/game-api.js';
import { GameStore } from '../saves/store/game-store.js';
import type { GameTypes, Past, Seat } from '../saves/game.js';
import { checkReached, History } from '../saves/history/history.js';
import { Waiters } from '../saves/waiting/waiters.js';
import { EventStream } from './event-stream.js';
import type { TurnStreamQuery } from './reports.dto.js';

const HEARTBEAT_MS = 10_000;
const PAGE = 100;

/** How far a reader has got. */
interface Progress {
  seq: number;
  at: number;
  version: number;
}

/** A game at one version. Its view is made only if the reader has not had it. */
interface Sighting<T extends GameTypes> extends Past<T> {
  seat: Seat;
  view?: T['view'];
}

/**
 * Keeps a reader up with a game. Nothing is queued for him: on each change he is given what is saved
 * and he lacks. So a slow reader costs one page, and a resumed stream equals an unbroken one.
 */
@Injectable()
export class StreamService {
  constructor(
    private readonly store: GameStore,
    private readonly feed: Feed,
    private readonly history: History,
    private readonly waiters: Waiters,
  ) {}

  async stream<T extends GameTypes>(
    api: GameApi<T>,
    id: string,
    call: Call,
    query: TurnStreamQuery,
  ) {
    const progress = await this.start(api, id, call, query);
    await this.waiters.during(id, call, async (waiter) => {
      const events = new EventStream(call.response);
      waiter.onClose(() => events.end());
      if (call.request.method === 'HEAD') return;
      try {
        while (events.isOpen) {
          const sighting = await this.look(api, id, call, progress);
          await this.sendTurns(api, sighting, progress, query, events);
          await this.sendReports(sighting, progress, events);
          if (sighting.view) await events.send('state', sighting.view);
          progress.version = sighting.head.version;

          if (events.silentMs >= HEARTBEAT_MS) await events.heartbeat();
          await waiter.next(HEARTBEAT_MS - events.silentMs);
        }
      } catch (err) {
        // The game or the key is gone, or the database is. Reconnecting tells the reader which.
        if (!(err instanceof Problem)) log.warn({ err, gameId: id }, 'a stream was ended');
      }
    });
  }

  /** A move's turns come before its reports, so the reader of a report has had the turns up to it. */
  private start<T extends GameTypes>(
    { kind, turnsAfter }: GameApi<T>,
    id: string,
    call: Call,
    { after = 0, at }: TurnStreamQuery,
  ): Promise<Progress> {
    const seq = lastEventId(call);
    return this.store.recall({ kind, id }, call, async ({ head }, seat) => {
      checkReached(at ?? 0, head.at);
      const [seen] =
        turnsAfter && seq && seq <= seat.reports
          ? await this.feed.select(id, seat, { after: seq - 1, upTo: seq, limit: 1 })
          : [];
      const from = seen ? Math.max(seen.at, at ?? 0) : (at ?? head.at);
      return { seq: seq ?? after, at: from, version: 0 };
    });
  }

  private async look<T extends GameTypes>(
    { kind }: GameApi<T>,
    id: string,
    call: Call,
    { version }: Progress,
  ): Promise<Sighting<T>> {
    await call.reauthenticate?.();
    return this.store.read({ kind, id }, call, (game, viewer) => {
      const view = game.head.version === version ? undefined : kind.view(game, viewer);
      return { record: game.record, head: game.head, seat: viewer.seat, view };
    });
  }

  private async sendTurns<T extends GameTypes>(
    { turnsAfter }: GameApi<T>,
    game: Sighting<T>,
    progress: Progress,
    { frames }: TurnStreamQuery,
    events: EventStream,
  ): Promise<void> {
    while (turnsAfter && progress.at < game.head.at) {
      const range = { at: progress.at, moves: PAGE, frames };
      for await (const turns of turnsAfter(this.history, game, range)) {
        if (!events.isOpen) return;
        await events.send('turns', turns);
        progress.at++;
      }
    }
  }

  private async sendReports<T extends GameTypes>(
    { record, seat }: Sighting<T>,
    progress: Progress,
    events: EventStream,
  ): Promise<void> {
    while (progress.seq < seat.reports && events.isOpen) {
      const [after, upTo] = [progress.seq, Math.min(seat.reports, progress.seq + PAGE)];
      for (const report of await this.feed.select(record.id, seat, { after, upTo, limit: PAGE })) {
        await events.send('report', report, report.seq);
      }
      progress.seq = upTo;
    }
  }
}

function lastEventId({ request }: Call): number | undefined {
  const id = request.get('Last-Event-ID');
  if (!id) return undefined;
  if (/^\d{1,15}$/.test(id)) return Number(id);
  const detail = "Last-Event-ID must be a report's seq";
  throw Problem.invalid({ pointer: '/Last-Event-ID', detail });
}
