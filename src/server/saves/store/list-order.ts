import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameTypes } from '../../../engine/definition.js';
import { Database } from '../../database/database.js';
import { SeatRow } from '../entities/seat.entity.js';
import { updatedAtFor, versionFor } from '../game.js';
import { toSeatRow } from '../seat-index.js';
import type { Draft } from './draft.js';
import { isPlay } from './is-play.js';

/** A running real-time galaxy, or a hosted game, moves up its players' lists only this often. */
const CYCLE_LAG_MS = 3000;

const UPDATED_AT = ['updatedAt'] as const;

/**
 * Keeps `seats.updatedAt`, by which a list is sorted, in the order of the games' last play. It
 * writes nothing for a game that is first in its player's list already, so further moves add no row.
 */
@Injectable()
export class ListOrder {
  /** The game last put first in each player's list. It expires, as another server may start. */
  private readonly firstGames = new LRUCache<string, string>({
    max: 10_000,
    ttl: CYCLE_LAG_MS,
    ttlResolution: 0,
  });

  constructor(private readonly database: Database) {}

  /** Call it right after `draft.finish()`. It adds the rows that must move to the draft's change. */
  update<T extends GameTypes>({ record, base, head, change }: Draft<T>): void {
    if (!isPlay(base.head, head)) return;
    const isCycle = base.head.running && head.running && head.at !== base.head.at;
    const mayLag = isCycle || (head.host && base.head.version > 0);
    const periodOf = (time: number) => Math.floor(time / CYCLE_LAG_MS);

    for (const [index, seat] of head.seats.entries()) {
      const { playerId } = seat;
      const before = base.head.seats[index] ?? seat;
      if (!playerId || versionFor(head, seat) === versionFor(base.head, before)) continue;
      if (mayLag && periodOf(head.updatedAt) === periodOf(updatedAtFor(base.head, before)))
        continue;
      if (this.firstGames.get(playerId) === record.id && this.database.isAlone) continue;

      this.firstGames.set(playerId, record.id);
      const isInserted = base.head.version === 0 || !before.playerId;
      if (!isInserted) change.upsert(SeatRow, toSeatRow(record, head, seat, playerId), UPDATED_AT);
    }
  }

  /** Call it if a draft was not committed, since its game may then not be first after all. */
  forget<T extends GameTypes>({ head }: Draft<T>): void {
    for (const { playerId } of head.seats) if (playerId) this.firstGames.delete(playerId);
  }
}
