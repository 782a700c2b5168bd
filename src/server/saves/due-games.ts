import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { setTimeout } from 'node:timers/promises';
import type { GameTypes } from '../../engine/definition.js';
import { gameNamed } from '../../engine/games.js';
import { Database } from '../database/database.js';
import { DatabaseError } from '../database/errors.js';
import { Overloaded } from '../errors/overloaded.js';
import { log } from '../runtime/log.js';
import { HeadRow } from './entities/head.entity.js';
import { GameClock } from './game-clock.js';
import { type ClockHandler, Clocks } from './store/clocks.js';
import { DamagedGameService } from './store/damaged-game.service.js';
import { GameLoader } from './store/game-loader.js';
import { GameStore } from './store/game-store.js';

const POLL_MS = 20;
const MAX_AT_ONCE = 200;
const LEASE_MS = 3000;
const RETRY_MS = 500;
const POSTPONED_MS = 250;

/** Finds the games that have fallen due, runs them, and halts any that fails. */
@Injectable()
export class DueGames {
  private readonly inProgress = new Set<string>();
  /** Games whose deadline may yet be met. They are left out of claims for a while, so that others run. */
  private readonly postponed = new Set<string>();
  private isPolling = false;
  private hasBacklog = false;
  private isStopped = false;
  private quietUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly clocks: Clocks,
    private readonly loader: GameLoader,
    private readonly damaged: DamagedGameService,
    private readonly clock: GameClock,
  ) {}

  /** The longest overdue go first, so under overload the games take turns. */
  @Interval(POLL_MS)
  async poll(): Promise<void> {
    const limit = MAX_AT_ONCE - this.inProgress.size;
    if (this.isPolling || limit < MAX_AT_ONCE / 4 || this.isStopped) return;
    this.isPolling = true;
    try {
      await this.clock.heartbeat();
      const now = this.clock.now();
      const except = new Set([...this.inProgress, ...this.postponed]);
      const lease = { now, leaseUntil: now + LEASE_MS, limit, except };
      const ids = await this.database.claim({ entity: HeadRow, ...lease });
      this.hasBacklog = ids.length === limit;
      for (const id of ids) void this.runGame(id);
    } catch (error) {
      await this.backOff(error);
    } finally {
      this.isPolling = false;
    }
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  private async runGame(id: string): Promise<void> {
    this.inProgress.add(id);
    let handler: ClockHandler<GameTypes> | undefined;
    try {
      const name = await this.loader.readKind(id);
      if (name === undefined) return;
      handler = this.clocks.of({ name });
      const ref = { kind: gameNamed(name), id };
      if ((await this.store.runDue(ref)) === 'postponed') void this.postpone(id);
    } catch (error) {
      // A failed query is not the game's fault, so the game is tried again instead of being paused.
      const isTemporary = error instanceof DatabaseError || error instanceof Overloaded;
      await (isTemporary ? this.backOff(error, id) : this.halt(id, error, handler));
    } finally {
      this.inProgress.delete(id);
      if (this.hasBacklog) void this.poll();
    }
  }

  private async postpone(id: string): Promise<void> {
    this.postponed.add(id);
    await setTimeout(POSTPONED_MS, undefined, { ref: false });
    this.postponed.delete(id);
  }

  private async halt(id: string, err: unknown, handler?: ClockHandler<GameTypes>): Promise<void> {
    log.error({ err, gameId: id }, 'a game failed, and is paused');
    await this.damaged
      .halt(id, (head) => handler?.onHalt?.(head))
      .catch((error: unknown) => this.backOff(error, id));
  }

  /** Delays the retry of what failed, and logs at most one such failure in each delay. */
  private async backOff(err: unknown, gameId?: string): Promise<void> {
    if (performance.now() >= this.quietUntil && !this.isStopped) {
      log.error({ err, gameId }, 'due cycles cannot be saved, and will be tried again');
      this.quietUntil = performance.now() + RETRY_MS;
    }
    await setTimeout(RETRY_MS, undefined, { ref: false });
  }
}
