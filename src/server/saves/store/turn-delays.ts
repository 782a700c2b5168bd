import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameTypes } from '../../../engine/definition.js';
import { timersOf } from '../../../engine/turn-timers.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { HistoricalView, Seat } from '../game.js';
import { GameClock } from '../game-clock.js';
import { PendingRequests } from '../pending-requests.js';

const REMEMBERED_TURNS = 100_000;

type AnyGame = HistoricalView<GameTypes>;

const keyOf = ({ record }: AnyGame, { side }: Seat): string => `${record.id} ${side}`;

/**
 * Keeps this server's own delay off the players' clocks. A turn's timer starts before the turn is saved
 * and sent, so the time for which a player then waits to be shown it is taken off their answer's time.
 */
@Injectable()
export class TurnDelays {
  private readonly delays = new LRUCache<string, { at: number; ms: number }>({
    maxSize: REMEMBERED_TURNS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly clock: GameClock,
    private readonly pending: PendingRequests,
  ) {}

  /** Only the first showing of a turn counts, so nobody gains time by keeping the server busy. */
  noteShown(game: AnyGame, seat: Seat, { receivedAt, watchKey }: RequestContext): void {
    const { at } = game.head;
    const startedAt = timersOf(game.head)?.startedAt ?? null;
    const isForHost = watchKey !== undefined && watchKey === seat.lastingKey;
    if (startedAt === null || isForHost || this.delays.get(keyOf(game, seat))?.at === at) return;
    const now = this.clock.now();
    const ms = Math.max(0, now - Math.max(startedAt, receivedAt ?? now));
    this.delays.set(keyOf(game, seat), { at, ms });
  }

  /** For how many milliseconds the seat waited to be shown the present turn. */
  of(game: AnyGame, seat: Seat): number {
    const delay = this.delays.get(keyOf(game, seat));
    return delay?.at === game.head.at ? delay.ms : 0;
  }

  /** Whether somebody may yet meet a deadline that has passed, once the server's delay is allowed for. */
  postpones(game: AnyGame): boolean {
    const { dueAt, running, seats } = game.head;
    if (dueAt === null || running) return false;
    return seats.some((seat) => {
      const deadline = dueAt + this.of(game, seat);
      const { playerId } = seat;
      return playerId && (this.clock.now() < deadline || this.pending.hasFrom(playerId, deadline));
    });
  }
}
