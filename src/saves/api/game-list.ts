import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { Database } from '../../database/database.js';
import { Cursors, type Page, type PageQuery } from '../../http/paging.js';
import { isId } from '../../runtime/ids.js';
import { log } from '../../runtime/log.js';
import { GameRow } from '../entities/game.entity.js';
import { fromHeadRow, HeadRow } from '../entities/head.entity.js';
import { SeatRow } from '../entities/seat.entity.js';
import type { GameRules } from '../game-kind.js';
import { summaryBase, type SummaryBase } from './game.dto.js';
import type { GameTypes, Head, Seat } from '../game.js';

/** A player's games, newest first, from their heads alone. */
@Injectable()
export class GameList {
  constructor(private readonly database: Database) {}

  async page<T extends GameTypes, Item>(
    { name: kind }: GameRules<T>,
    playerId: string,
    { limit, cursor, status }: PageQuery & { status?: string },
    present: (base: SummaryBase, head: Head<T>, seat: Seat<T['side']>) => Item,
  ): Promise<Page<Item>> {
    const cursors = new Cursors(kind, isId);
    const before = cursors.read(cursor);
    const where = {
      playerId,
      kind,
      ...(status && { status }),
      ...(before && { gameId: LessThan(before) }),
    };
    const seats = await this.database.read((manager) =>
      manager.find(SeatRow, {
        where,
        select: ['gameId', 'side'],
        order: { gameId: 'DESC' },
        take: limit + 1,
      }),
    );
    const { items, nextCursor } = cursors.page(seats, limit, (seat) => seat.gameId);

    const ids = { where: { id: In(items.map((seat) => seat.gameId)) } };
    const heads = byId(await this.database.read((manager) => manager.find(HeadRow, ids)));
    const records = byId(
      await this.database.read((manager) =>
        manager.find(GameRow, { ...ids, select: ['id', 'createdAt'] }),
      ),
    );

    const summarise = ({ gameId }: SeatRow): Item[] => {
      const [row, record] = [heads.get(gameId), records.get(gameId)];
      if (!row || !record || row.hiddenAt !== null) return [];
      try {
        const head = fromHeadRow<T>(row);
        const mine = head.seats.filter((seat) => seat.playerId === playerId);
        return mine.map((seat) => present(summaryBase(record, head, seat), head, seat));
      } catch (err) {
        log.error({ err, gameId }, 'a damaged game is left out of a list');
        return [];
      }
    };
    return { items: items.flatMap(summarise), nextCursor };
  }
}

const byId = <Row extends { id: string }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]));
