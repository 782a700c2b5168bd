import { Injectable } from '@nestjs/common';
import type { GameTypes } from '../../../engine/definition.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { DebugStore } from '../debug/debug-store.js';
import { fromHeadRow, HeadRow, hiddenHeadRow, toHeadRow } from '../entities/head.entity.js';
import { SeatRow } from '../entities/seat.entity.js';
import type { Head } from '../game.js';
import { StorageQuota } from '../quotas/storage-quota.js';
import { gameNotFound } from '../seats.js';
import { GameLoader } from './game-loader.js';
import { GameStore } from './game-store.js';

/** What can still be done to a game whose state will not load or will not run. */
@Injectable()
export class DamagedGameService {
  constructor(
    private readonly database: Database,
    private readonly store: GameStore,
    private readonly loader: GameLoader,
    private readonly storage: StorageQuota,
    private readonly debug: DebugStore,
  ) {}

  /** Stops the game from falling due, and lets `amend` change its head to show that. */
  halt<T extends GameTypes>(id: string, amend: (head: Head<T>) => void): Promise<void> {
    return this.rewriteHead(id, (row, change) => {
      change.execute((manager) => manager.update(SeatRow, { gameId: id }, { running: 0 }));
      return { ...amended(row, amend), dueAt: null };
    });
  }

  /** Takes a player's seat away, and hides the game if it was the last. */
  unseat(id: string, playerId: string): Promise<void> {
    return this.rewriteHead(id, async (row, change) => {
      const seats = await this.database.read((manager) => manager.findBy(SeatRow, { gameId: id }));
      if (!seats.some((seat) => seat.playerId === playerId)) throw gameNotFound();
      change.execute((manager) => manager.delete(SeatRow, { gameId: id, playerId }));
      this.storage.release(change, playerId, id);
      this.debug.remove(change, id, playerId);
      if (seats.length === 1) return hiddenHeadRow(id, row.version);
      return amended(row, (head) => {
        for (const seat of head.seats) if (seat.playerId === playerId) seat.playerId = null;
      });
    });
  }

  private rewriteHead(
    id: string,
    edit: (row: HeadRow, change: Change) => HeadRow | Promise<HeadRow>,
  ): Promise<void> {
    return this.store.withoutLoading(id, async () => {
      const row = await this.loader.readHead(id);
      if (!row) return;
      const change = new Change().announce(id);
      const next = { ...(await edit(row, change)), version: row.version + 1 };
      await this.database.commit(change.putNextVersion(HeadRow, next));
    });
  }
}

/** A head that is itself damaged is left as it is. */
function amended<T extends GameTypes>(row: HeadRow, amend: (head: Head<T>) => void): HeadRow {
  try {
    const head = { ...fromHeadRow<T>(row), running: false };
    amend(head);
    return toHeadRow(row.id, head);
  } catch {
    return row;
  }
}
