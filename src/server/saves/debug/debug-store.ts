import { Injectable } from '@nestjs/common';
import { Between, type EntityManager, LessThan, MoreThanOrEqual } from 'typeorm';
import {
  type DebugPart,
  kindOfPart,
  MAX_KIND_BYTES,
  type SidePart,
} from '../../../contest/debug/debug-parts.js';
import { Change } from '../../database/change.js';
import { Database } from '../../database/database.js';
import { rerunOnConflict } from '../../database/rerun-on-conflict.js';
import { DebugPartRow } from '../entities/debug-part.entity.js';
import { StorageRow } from '../entities/storage.entity.js';
import { StorageQuota } from '../quotas/storage-quota.js';

/** The parts that one player has sent for one side of a game. */
type Author = Pick<DebugPartRow, 'gameId' | 'playerId' | 'side'>;

/** The parts of a game that somebody may read: one player's, or else everybody's. */
export type DebugScope = Pick<DebugPartRow, 'gameId'> & Partial<Pick<DebugPartRow, 'playerId'>>;

/** A game's parts are counted apart from the game, which its host pays for. */
export const debugItem = (gameId: string): string => `${gameId}/debug`;

/** Stores what bots leave beside a game's journal. It never touches the game's head. */
@Injectable()
export class DebugStore {
  constructor(
    private readonly database: Database,
    private readonly storage: StorageQuota,
  ) {}

  /**
   * Adds at most one part of each kind, and deletes those that they push out. It throws a
   * `limit-reached` if the author's storage is full.
   * @param mayBeRepeat if so, a part that is stored already is left out
   */
  async add(author: Author, parts: DebugPart[], mayBeRepeat: boolean): Promise<void> {
    const { gameId, playerId } = author;
    await this.storage.check(playerId);
    await rerunOnConflict(async () => {
      const change = new Change();
      const deleted = await this.database.read(async (manager) => {
        const rows = [];
        for (const part of parts)
          rows.push(await append(manager, change, author, part, mayBeRepeat));
        return rows.flat();
      });
      await this.database.commit(this.storage.charge(change, playerId, debugItem(gameId), deleted));
    });
  }

  /** The parts of the first `limit` moments that have any, oldest first, and the next such moment. */
  async page(scope: DebugScope, from: number, limit: number) {
    const moments = await this.database.read((manager) =>
      manager
        .createQueryBuilder(DebugPartRow, 'parts')
        .select('DISTINCT at')
        .where({ ...scope, at: MoreThanOrEqual(from) })
        .orderBy('at')
        .limit(limit + 1)
        .getRawMany<{ at: number }>(),
    );
    const last = moments.slice(0, limit).at(-1);
    const parts = last ? await this.select({ ...scope, at: Between(from, last.at) }) : [];
    return { parts, nextFrom: moments[limit]?.at ?? null };
  }

  keptAnswers(scope: DebugScope, side: string): Promise<DebugPart[]> {
    return this.select({ ...scope, side, kind: 'kept' });
  }

  /** Deletes the parts of a player who leaves a game. */
  remove(change: Change, gameId: string, playerId: string): void {
    change.execute((manager) => manager.delete(DebugPartRow, { gameId, playerId }));
    this.storage.release(change, playerId, debugItem(gameId));
  }

  /** Stops counting everybody's parts of a game that is left for the `Sweeper`. */
  releaseAll(change: Change, gameId: string): void {
    change.execute((manager) => manager.delete(StorageRow, { item: debugItem(gameId) }));
  }

  /** Raw rows are read, since making entities of thousands would hold up the thread. */
  private async select(where: object): Promise<SidePart[]> {
    const rows = await this.database.read((manager) =>
      manager
        .createQueryBuilder(DebugPartRow, 'parts')
        .select('side, part')
        .where(where)
        .orderBy('at, side, "playerId", start')
        .getRawMany<DebugPartRow>(),
    );
    return rows.map(({ side, part }) => ({ side, ...(JSON.parse(part) as DebugPart) }));
  }
}

/** @returns the rows that the change will delete to make room */
async function append(
  manager: EntityManager,
  change: Change,
  author: Author,
  added: DebugPart,
  mayBeRepeat: boolean,
): Promise<DebugPartRow[]> {
  const where = { ...author, kind: kindOfPart(added) };
  const { at } = added;
  const part = JSON.stringify(added);
  const bytes = Buffer.byteLength(part);
  if (bytes > MAX_KIND_BYTES) return [];
  if (mayBeRepeat && (await manager.existsBy(DebugPartRow, { ...where, at, part }))) return [];

  const [latest] = await manager.find(DebugPartRow, { where, order: { start: 'DESC' }, take: 1 });
  const start = latest ? latest.start + Buffer.byteLength(latest.part) : 0;
  change.insert(DebugPartRow, [{ ...where, start, at, part }]);
  if (start + bytes <= MAX_KIND_BYTES) return [];
  const oldest = { ...where, start: LessThan(start + bytes - MAX_KIND_BYTES) };
  change.execute((writer) => writer.delete(DebugPartRow, oldest));
  return manager.findBy(DebugPartRow, oldest);
}
