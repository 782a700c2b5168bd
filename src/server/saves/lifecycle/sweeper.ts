import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import pLimit from 'p-limit';
import { LessThan } from 'typeorm';
import { Database } from '../../database/database.js';
import { log } from '../../runtime/log.js';
import { debugItem } from '../debug/debug-store.js';
import { DebugPartRow } from '../entities/debug-part.entity.js';
import { GameRow } from '../entities/game.entity.js';
import { HeadRow } from '../entities/head.entity.js';
import { JournalRow } from '../entities/journal.entity.js';
import { ReportRow } from '../entities/report.entity.js';
import { SnapshotRow } from '../entities/snapshot.entity.js';
import { StorageRow } from '../entities/storage.entity.js';

/** No copy takes this long, so a game that has been hidden for longer was left behind. */
const LEFT_BEHIND_MS = 60 * 60 * 1000;
const MAX_WAITING = 1000;

/** Deletes hidden games in the background. What it misses, it finds on a later sweep. */
@Injectable()
export class Sweeper {
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly database: Database) {}

  /** Does nothing to a game that is not hidden. */
  purge(id: string): void {
    if (this.oneAtATime.pendingCount >= MAX_WAITING) return;
    this.oneAtATime(() => this.deleteRows(id)).catch((err: unknown) =>
      log.warn({ err, gameId: id }, 'a deleted game is left for the next sweep'),
    );
  }

  onApplicationBootstrap(): void {
    void this.sweep();
  }

  onModuleDestroy(): void {
    this.oneAtATime.clearQueue();
  }

  @Cron(CronExpression.EVERY_10_MINUTES)
  async sweep(): Promise<void> {
    try {
      const where = { hiddenAt: LessThan(Date.now() - LEFT_BEHIND_MS) };
      const rows = await this.database.read((manager) =>
        manager.find(HeadRow, { where, take: MAX_WAITING }),
      );
      for (const { id } of rows) this.purge(id);
    } catch (err) {
      log.warn({ err }, 'hidden games were not swept');
    }
  }

  private async deleteRows(id: string): Promise<void> {
    const isHidden = 'EXISTS (SELECT 1 FROM heads WHERE id = :id AND "hiddenAt" IS NOT NULL)';
    for (const entity of [JournalRow, SnapshotRow, ReportRow, DebugPartRow]) {
      const condition = `"gameId" = :id AND ${isHidden}`;
      if (!(await this.database.deleteInSlices(entity, condition, { id }))) return;
    }
    const items = { id, debug: debugItem(id) };
    await this.database.deleteInSlices(StorageRow, `item IN (:id, :debug) AND ${isHidden}`, items);
    // The head is deleted last, by cascade. Until then it makes stale writers' commits fail.
    await this.database.deleteInSlices(GameRow, `id = :id AND ${isHidden}`, { id });
  }
}
