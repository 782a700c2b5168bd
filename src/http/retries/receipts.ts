import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { rerunOnConflict } from '../../database/rerun-on-conflict.js';
import { log } from '../../runtime/log.js';
import type { Call } from '../call.js';
import { Problem } from '../problems/problem.js';
import { ReceiptRow } from './receipt.entity.js';

const KEPT_MS = 24 * 60 * 60 * 1000;

/**
 * Makes a repeated request act once. No lock is needed: of two racing repeats, the second's receipt
 * collides with the first's, so its commit fails, and its rerun finds the receipt.
 */
@Injectable()
export class Receipts {
  constructor(private readonly database: Database) {}

  /** The receipt of the request that this call repeats, if it repeats one. */
  async find(call: Call): Promise<{ outcome: unknown } | null> {
    if (!call.retry) return null;
    const where = { playerId: call.me.id, key: call.retry.key };
    const receipt = await this.database.read((manager) => manager.findOneBy(ReceiptRow, where));
    if (!receipt) return null;
    if (receipt.fingerprint !== call.retry.fingerprint) {
      const detail = 'this Idempotency-Key was used for another request; send a new key';
      throw new Problem('idempotency-key-reused', detail);
    }
    call.setHeader('Idempotent-Replayed', 'true');
    return receipt;
  }

  /** Adds the call's receipt, if it has a key, to the change that is its effect. */
  attach(call: Call, outcome: unknown, change: Change): Change {
    if (!call.retry) return change;
    const receipt = { ...call.retry, playerId: call.me.id, createdAt: Date.now() };
    return change.insert(ReceiptRow, [{ ...receipt, outcome: outcome ?? null }]);
  }

  /** Creates something once, and gives its id. `create` must attach the id as its receipt. */
  createOnce(call: Call, create: () => Promise<string>): Promise<string> {
    return rerunOnConflict(async () => {
      const receipt = await this.find(call);
      if (receipt) return String(receipt.outcome);
      try {
        return await create();
      } catch (error) {
        // A twin that raced this call may have taken the last place under a limit.
        const twin = error instanceof Problem && (await this.find(call));
        if (twin) return String(twin.outcome);
        throw error;
      }
    });
  }

  onApplicationBootstrap(): void {
    void this.clearOld();
  }

  @Cron(CronExpression.EVERY_10_MINUTES, { waitForCompletion: true })
  async clearOld(): Promise<void> {
    await this.database
      .deleteInSlices(ReceiptRow, '"createdAt" < :cutoff', { cutoff: Date.now() - KEPT_MS })
      .catch((err: unknown) => log.warn({ err }, 'old idempotency keys were not cleared'));
  }
}
