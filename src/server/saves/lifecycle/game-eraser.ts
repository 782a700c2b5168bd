import { Injectable } from '@nestjs/common';
import type { Work } from '../../database/backend.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { DebugStore } from '../debug/debug-store.js';
import { HeadRow, hiddenHeadRow } from '../entities/head.entity.js';
import { SeatRow } from '../entities/seat.entity.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { GameLoader } from '../store/game-loader.js';
import { GameStore } from '../store/game-store.js';
import { Sweeper } from './sweeper.js';

/** Deletes a game for all its players at once, without loading it. */
@Injectable()
export class GameEraser {
  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly loader: GameLoader,
    private readonly storage: StorageQuota,
    private readonly debug: DebugStore,
    private readonly sweeper: Sweeper,
  ) {}

  /** @param alongside runs in the same commit, even if the game is gone already */
  async erase(id: string, payerId: string, alongside: Work<unknown>): Promise<void> {
    await this.store.withoutLoading(id, async () => {
      const change = new Change().execute(alongside);
      const head = await this.loader.readHead(id);
      if (head) {
        change.putNextVersion(HeadRow, hiddenHeadRow(id, head.version + 1)).announce(id);
        change.execute((manager) => manager.delete(SeatRow, { gameId: id }));
      }
      this.debug.releaseAll(change, id);
      await this.database.commit(this.storage.release(change, payerId, id));
    });
    this.sweeper.purge(id);
  }
}
