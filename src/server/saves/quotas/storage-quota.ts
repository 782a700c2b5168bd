import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ObjectLiteral } from 'typeorm';
import { SETTINGS_TOKEN, type Settings } from '../../config/settings.js';
import type { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../errors/problem.js';
import { MIB } from '../../../engine/bytes.js';
import { IdempotencyRow } from '../entities/idempotency.entity.js';
import { StorageRow } from '../entities/storage.entity.js';

/** An item's count is written once it has changed by this much, so most moves add no statement. */
const STEP_BYTES = 16 * 1024;
/** What a row takes beyond its text: its numbers, and its keys in an index. */
const ROW_BYTES = 64;
/** A total is read again after this long, to take in what other servers have written. */
const TOTAL_TTL_MS = 60_000;
const HOUR_MS = 3_600_000;

/** Names the item for one hour's idempotency keys. Such names sort by time, and after every id. */
const keysItem = (time: number) => `keys${Math.floor(time / HOUR_MS)}`;

/** Counts the bytes that each player has stored, and holds them to `MAX_STORAGE_MB`. */
@Injectable()
export class StorageQuota {
  private readonly totals = new LRUCache<string, { bytes: number }>({
    max: 10_000,
    ttl: TOTAL_TTL_MS,
    ttlResolution: 0,
  });
  private readonly unwritten = new LRUCache<string, number>({ max: 100_000 });

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  async hasRoom(playerId: string): Promise<boolean> {
    const fits = (bytes = Infinity) => bytes < this.settings.maxStorageMb * MIB;
    return fits(this.totals.get(playerId)?.bytes) || fits(await this.readTotal(playerId));
  }

  /** Refuses a player who has reached the limit. One change may take them a little past it. */
  async check(playerId: string): Promise<void> {
    if (await this.hasRoom(playerId)) return;
    const { maxStorageMb } = this.settings;
    const detail = `your games, logs, boards and idempotency keys take up ${maxStorageMb} MiB, which is the limit; delete some games first`;
    throw new Problem('limit-reached', detail);
  }

  /** Starts the count of a new game or board with the rows that `change` inserts. */
  open(change: Change, playerId: string, item: string): Change {
    const bytes = this.countInserts(change, playerId);
    return change.insert(StorageRow, [{ item, playerId, bytes }]);
  }

  /**
   * Adds the rows that `change` inserts to the count of an item.
   * @param deleted rows of the item that the change deletes, which no longer count
   */
  charge(change: Change, playerId: string, item: string, deleted: ObjectLiteral[] = []): Change {
    const freed = deleted.reduce((sum: number, row) => sum + bytesOf(row), 0);
    this.raiseTotal(playerId, -freed);
    this.addToItem(change, playerId, item, this.countInserts(change, playerId) - freed);
    return change;
  }

  /** Stops counting an item that the player has deleted. */
  release(change: Change, playerId: string, item: string): Change {
    return change.execute((manager) => manager.delete(StorageRow, { item, playerId }));
  }

  async releaseKeysBefore(time: number): Promise<void> {
    const condition = "item > 'keys' AND item < :end";
    await this.database.deleteInSlices(StorageRow, condition, { end: keysItem(time) });
  }

  /** Idempotency records outlive their game, so they are counted apart, and left out of the result. */
  private countInserts(change: Change, playerId: string): number {
    let bytes = 0;
    for (const { entity, onDuplicate, rows } of change.writes) {
      if (onDuplicate !== 'conflict' || entity === StorageRow) continue;
      for (const row of rows) {
        if (entity === IdempotencyRow) this.addKey(change, row);
        else bytes += bytesOf(row);
      }
    }
    this.raiseTotal(playerId, bytes);
    return bytes;
  }

  private addKey(change: Change, record: ObjectLiteral): void {
    const { playerId, createdAt } = record as IdempotencyRow;
    const bytes = bytesOf(record);
    this.raiseTotal(playerId, bytes);
    this.addToItem(change, playerId, keysItem(createdAt), bytes);
  }

  private addToItem(change: Change, playerId: string, item: string, added: number): void {
    if (added === 0) return;
    const key = `${item} ${playerId}`;
    const bytes = (this.unwritten.get(key) ?? 0) + added;
    const isSmall = Math.abs(bytes) < STEP_BYTES;
    this.unwritten.set(key, isSmall ? bytes : 0);
    if (isSmall) return;
    change
      .insertIfAbsent(StorageRow, { item, playerId, bytes: 0 })
      .execute((manager) => manager.increment(StorageRow, { item, playerId }, 'bytes', bytes));
  }

  private raiseTotal(playerId: string, bytes: number): void {
    const total = this.totals.peek(playerId);
    if (total) total.bytes += bytes;
  }

  private async readTotal(playerId: string): Promise<number> {
    const sum = await this.database.read((manager) =>
      manager.sum(StorageRow, 'bytes', { playerId }),
    );
    this.totals.set(playerId, { bytes: sum ?? 0 });
    return sum ?? 0;
  }
}

function bytesOf(row: ObjectLiteral): number {
  let bytes = ROW_BYTES;
  for (const value of Object.values(row)) {
    if (typeof value === 'string') bytes += Buffer.byteLength(value);
    else if (typeof value === 'object') bytes += Buffer.byteLength(JSON.stringify(value));
  }
  return bytes;
}
