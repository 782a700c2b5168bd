import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.js';
import type { Call } from '../../http/call.js';
import { Problem } from '../../http/problems/problem.js';
import { number } from '../../http/schema/shapes.js';
import { metrics } from '../../runtime/metrics.js';
import { Waiter } from './waiter.js';

const MAX_PER_GAME = 200;

export const WAIT_SECONDS = number(10, { min: 0, max: 30 });

/** The streams, long polls and lock-step waits that are open. They wait outside the game's queue. */
@Injectable()
export class Waiters {
  private readonly open = new Set<Waiter>();
  private isShuttingDown = false;

  constructor(private readonly database: Database) {}

  /** Subscribes before `use` reads anything, so no change falls between its read and its wait. */
  async during<R>(gameId: string, call: Call, use: (waiter: Waiter) => Promise<R>): Promise<R> {
    const { signals } = this.database;
    if (signals.count(gameId) >= MAX_PER_GAME) {
      const detail = `this game has ${MAX_PER_GAME} open streams and waits; close one first`;
      throw new Problem('limit-reached', detail);
    }
    const waiter = new Waiter();
    waiter.onClose(signals.subscribe(gameId, () => waiter.wake()));
    // A player's topic tells of a replaced token.
    if (call.player) waiter.onClose(signals.subscribe(call.player.id, () => waiter.wake()));
    metrics.openStreams.set(this.open.add(waiter).size);
    waiter.onClose(() => {
      this.open.delete(waiter);
      metrics.openStreams.set(this.open.size);
    });

    call.response.once('close', () => waiter.close());
    if (this.isShuttingDown || call.response.destroyed) waiter.close();
    try {
      return await use(waiter);
    } finally {
      waiter.close();
    }
  }

  onModuleDestroy(): void {
    this.isShuttingDown = true;
    for (const waiter of this.open) waiter.close();
  }
}
