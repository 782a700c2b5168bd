import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Database } from '../../database/database.js';
import { DatabaseUnavailable } from '../../database/errors.js';
import { log } from '../../runtime/log.js';
import { metrics } from '../../runtime/metrics.js';
import { Overloaded } from '../../runtime/overloaded.js';
import { HeadRow } from '../../saves/entities/head.entity.js';
import { GameStore } from '../../saves/store/game-store.js';
import { Salvage } from '../../saves/store/salvage.js';
import { Uptime } from '../../saves/uptime.js';
import { GALAXY } from '../galaxy-kind.js';
import type { GalaxyTypes } from '../galaxy-types.js';
import { clockOf } from './clocks.js';

const TICK_MS = 20;
const MAX_AT_ONCE = 200;
const LEASE_MS = 3000;
const REST_AFTER_FAILURE_MS = 500;

/**
 * Attends to the galaxies that are due: runs real-time cycles, and ends lock-step turns that timed
 * out. The schedule is the `dueAt` of each game, which is saved with the cycles that move it on, so
 * no cycle runs twice, and a restart or a second server needs nothing special.
 */
@Injectable()
export class CycleService {
  private readonly attending = new Set<string>();
  private isLooking = false;
  private hasBacklog = false;
  private isStopped = false;
  private quietUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly salvage: Salvage,
    private readonly uptime: Uptime,
  ) {}

  /** The longest overdue go first, so under overload the galaxies take turns. */
  @Interval(TICK_MS)
  async tick(): Promise<void> {
    const limit = MAX_AT_ONCE - this.attending.size;
    if (this.isLooking || limit < MAX_AT_ONCE / 2 || this.isStopped) return;
    this.isLooking = true;
    try {
      await this.uptime.beat();
      const now = this.uptime.now();
      const claim = {
        entity: HeadRow,
        now,
        leaseUntil: now + LEASE_MS,
        limit,
        except: this.attending,
      };
      const ids = await this.database.claim(claim);
      this.hasBacklog = ids.length === limit;
      for (const id of ids) void this.attend(id);
    } catch (error) {
      await this.rest(error);
    } finally {
      this.isLooking = false;
    }
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  private async attend(id: string): Promise<void> {
    this.attending.add(id);
    try {
      const cycles = await this.store.changeUnasked({ kind: GALAXY, id }, async (draft) => {
        const { dueAt, at } = draft.head;
        // It may have been paused since it was claimed, or attended to by another server.
        if (dueAt !== null && dueAt <= draft.now) await clockOf(draft).fallDue(dueAt);
        return draft.head.at - at;
      });
      metrics.cycles.inc(cycles ?? 0);
    } catch (error) {
      const mayPass = error instanceof DatabaseUnavailable || error instanceof Overloaded;
      await (mayPass ? this.rest(error, id) : this.pauseFaulty(id, error));
    } finally {
      this.attending.delete(id);
      if (this.hasBacklog) void this.tick();
    }
  }

  private async pauseFaulty(id: string, err: unknown): Promise<void> {
    log.error({ err, gameId: id }, 'a galaxy failed, and is paused');
    await this.salvage
      .halt<GalaxyTypes>(id, ({ terms }) => {
        if (terms.mode === 'realtime') terms.paused = true;
      })
      .catch((error: unknown) => this.rest(error, id));
  }

  /** Whatever failed waits before it tries again, and holds up nothing else. */
  private async rest(err: unknown, gameId?: string): Promise<void> {
    if (performance.now() >= this.quietUntil && !this.isStopped) {
      log.error({ err, gameId }, 'due cycles cannot be saved, and will be tried again');
      this.quietUntil = performance.now() + REST_AFTER_FAILURE_MS;
    }
    await setTimeout(REST_AFTER_FAILURE_MS, undefined, { ref: false });
  }
}
