import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameTypes } from '../../../engine/definition.js';
import { timersOf } from '../../../engine/turn-timers.js';
import { Database } from '../../database/database.js';
import type { RequestContext } from '../../runtime/request-context.js';
import type { HistoricalView, Seat } from '../game.js';
import { GameClock, RECOVERY_MS } from '../game-clock.js';
import { PendingRequests } from '../pending-requests.js';

const REMEMBERED_TURNS = 100_000;
/** How long a forfeit waits if another server may have shown the turn, or be holding the answer. */
const OTHER_SERVERS_DELAY_MS = 15_000;

type AnyGame = HistoricalView<GameTypes>;

const keyOf = ({ record }: AnyGame, { side }: Seat): string => `${record.id} ${side}`;

/** A moment may have several turns, each of which starts the timers anew. */
const turnOf = ({ head }: AnyGame): string => `${head.at} ${String(timersOf(head)?.startedAt)}`;

/**
 * Keeps this server's own delay off the players' clocks. A turn's timer starts before the turn is saved
 * and sent, so the time for which a player then waits to be shown it is taken off their answer's time.
 */
@Injectable()
export class TurnDelays {
  private readonly delays = new LRUCache<string, { turn: string; ms: number }>({
    maxSize: REMEMBERED_TURNS,
    sizeCalculation: () => 1,
  });
  private readonly serverStartedAt = Date.now();

  constructor(
    private readonly database: Database,
    private readonly clock: GameClock,
    private readonly pending: PendingRequests,
  ) {}

  /** Only the first showing of a turn counts, so nobody gains time by keeping the server busy. */
  noteShown(game: AnyGame, seat: Seat, { receivedAt, watchKey }: RequestContext): void {
    const startedAt = timersOf(game.head)?.startedAt ?? null;
    const isForHost = watchKey !== undefined && watchKey === seat.lastingKey;
    if (startedAt === null || isForHost || this.noted(game, seat) !== undefined) return;
    const now = this.clock.now();
    const ms = Math.max(0, now - Math.max(startedAt, receivedAt ?? now));
    this.delays.set(keyOf(game, seat), { turn: turnOf(game), ms: this.of(game, seat) + ms });
  }

  /** How many milliseconds of the present turn are not charged to the seat. */
  of(game: AnyGame, seat: Seat): number {
    // After a restart the delay is unknown, and the player must reconnect.
    return this.noted(game, seat) ?? (game.head.updatedAt < this.serverStartedAt ? RECOVERY_MS : 0);
  }

  /** Whether somebody may yet meet a deadline that has passed, once the server's delay is allowed for. */
  postpones(game: AnyGame): boolean {
    const { dueAt, running, seats } = game.head;
    if (dueAt === null || running) return false;
    return seats.some((seat) => {
      const { playerId } = seat;
      const mayBeElsewhere = !this.database.isAlone && this.noted(game, seat) === undefined;
      const deadline = dueAt + (mayBeElsewhere ? OTHER_SERVERS_DELAY_MS : this.of(game, seat));
      return playerId && (this.clock.now() < deadline || this.pending.hasFrom(playerId, deadline));
    });
  }

  private noted(game: AnyGame, seat: Seat): number | undefined {
    const delay = this.delays.get(keyOf(game, seat));
    return delay?.turn === turnOf(game) ? delay.ms : undefined;
  }
}
