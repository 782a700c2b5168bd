import { Injectable } from '@nestjs/common';
import { Limits } from '../../config/limits.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../errors/problem.js';
import { metrics } from '../../runtime/metrics.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Waiter } from './waiter.js';

/** A body is kept twice, as parsed JSON and as a DTO, and each is larger than its text. */
const MEMORY_PER_BODY_BYTE = 4;

/** Keeps count of the open streams, long polls and lock-step waits, and ends them at a shutdown. */
@Injectable()
export class Waiters {
  private readonly byShare = new Map<string, Set<Waiter>>();
  private isShuttingDown = false;

  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
  ) {}

  /** Open it before reading anything, so that no change is missed, and close it in a `finally`. */
  open(topic: string, context: RequestContext): Waiter {
    const { signals } = this.database;
    const { share, player, signal } = context;
    const own = this.byShare.get(share) ?? new Set();
    this.checkLimits(own, topic);

    const waiter = new Waiter(topic, context, signals);
    this.byShare.set(share, own.add(waiter));
    metrics.openStreams.inc();
    waiter.onClose(() => {
      if (own.delete(waiter) && own.size === 0) this.byShare.delete(share);
      metrics.openStreams.dec();
    });
    waiter.follow(topic);
    // A player's topic is announced when their token is replaced.
    if (player) waiter.follow(player.id);

    const close = () => waiter.close();
    signal.addEventListener('abort', close);
    waiter.onClose(() => signal.removeEventListener('abort', close));
    if (this.isShuttingDown || signal.aborted) close();
    this.hold(waiter, context.bodyBytes * MEMORY_PER_BODY_BYTE);
    return waiter;
  }

  async during<R>(
    topic: string,
    context: RequestContext,
    use: (waiter: Waiter) => Promise<R>,
  ): Promise<R> {
    const waiter = this.open(topic, context);
    return use(waiter).finally(() => waiter.close());
  }

  /**
   * Counts memory that a request keeps while it waits, when it has no slot to bound that. A wait
   * that takes its share past the limit ends at once, as if its time were up.
   */
  hold(waiter: Waiter, bytes: number): void {
    if (bytes === 0) return;
    waiter.heldBytes += bytes;
    let total = 0;
    for (const { heldBytes } of this.byShare.get(waiter.context.share) ?? []) total += heldBytes;
    if (total > this.limits.waitingBytes) waiter.close();
  }

  /** Whether anybody on this server is waiting for a change to the topic. */
  isWatched(topic: string): boolean {
    return this.database.signals.count(topic) > 0;
  }

  onModuleDestroy(): void {
    this.isShuttingDown = true;
    for (const waiters of this.byShare.values()) for (const waiter of waiters) waiter.close();
  }

  /** The limits are for each share, so neither an opponent nor a spectator can use up a player's. */
  private checkLimits(own: Set<Waiter>, topic: string): void {
    const { waitsPerGame, waitsPerPlayer } = this.limits;
    const refuse = (count: string) =>
      new Problem('limit-reached', `you have ${count}; close one first`);
    if (own.size >= waitsPerPlayer) throw refuse(`${waitsPerPlayer} open streams and waits`);
    if ([...own].filter((waiter) => waiter.topic === topic).length >= waitsPerGame) {
      throw refuse(`${waitsPerGame} open streams and waits on this game`);
    }
  }
}
