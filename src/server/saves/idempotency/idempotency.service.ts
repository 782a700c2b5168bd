import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { Refusal } from '../../../engine/refusal.js';
import type { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { rerunOnConflict } from '../../database/rerun-on-conflict.js';
import { Problem } from '../../errors/problem.js';
import { log } from '../../runtime/log.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { Result } from '../../runtime/result.js';
import { IdempotencyRow } from '../entities/idempotency.entity.js';
import { StorageQuota } from '../quotas/storage-quota.js';

const KEPT_MS = 24 * 60 * 60 * 1000;

/**
 * Makes a repeated request act only once, by recording its key in the same commit as its effect.
 * No lock is needed. If two repeats race, the second commit fails on the key, and its rerun finds
 * the first one's record.
 */
@Injectable()
export class IdempotencyService {
  constructor(
    private readonly database: Database,
    private readonly storage: StorageQuota,
  ) {}

  /** The record of the earlier request that this one repeats, if there is one. */
  async find(context: RequestContext): Promise<{ outcome: unknown } | null> {
    if (!context.idempotency) return null;
    const { key, fingerprint } = context.idempotency;
    const where = { playerId: context.me.id, key };
    const record = await this.database.read((manager) => manager.findOneBy(IdempotencyRow, where));
    if (!record || record.fingerprint === fingerprint) return record;
    const detail = 'this Idempotency-Key was used for another request; send a new key';
    throw new Problem('idempotency-key-reused', detail);
  }

  /** Adds a record of the request to `change`, if the request has a key. */
  attach(context: RequestContext, outcome: unknown, change: Change): Change {
    if (!context.idempotency) return change;
    const record = { ...context.idempotency, playerId: context.me.id, createdAt: Date.now() };
    return change.insert(IdempotencyRow, [{ ...record, outcome: outcome ?? null }]);
  }

  /**
   * @param create must `attach` the id of what it creates
   * @param read reads that thing by its id, to respond to a repeat
   */
  createOnce<Data>(
    context: RequestContext,
    create: () => Promise<Result<Data>>,
    read: (id: string) => Promise<Result<Data>>,
  ): Promise<Result<Data>> {
    const replay = async () => {
      const record = await this.find(context);
      const result = record && (await read(String(record.outcome)));
      return result && new Result(result.data, { ...result.facts, isReplay: true });
    };
    const createOrReplay = () =>
      create().catch(async (error: unknown) => {
        // A racing repeat may have just taken the last place under a limit.
        const replayed = error instanceof Refusal && (await replay());
        if (replayed) return replayed;
        throw error;
      });
    return rerunOnConflict(async () => (await replay()) ?? createOrReplay());
  }

  onApplicationBootstrap(): void {
    void this.clearOld();
  }

  @Cron(CronExpression.EVERY_10_MINUTES, { waitForCompletion: true })
  async clearOld(): Promise<void> {
    const cutoff = Date.now() - KEPT_MS;
    try {
      await this.database.deleteInSlices(IdempotencyRow, '"createdAt" < :cutoff', { cutoff });
      await this.storage.releaseKeysBefore(cutoff);
    } catch (err) {
      log.warn({ err }, 'old idempotency keys were not cleared');
    }
  }
}
