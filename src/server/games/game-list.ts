import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import { Cursors, type Page } from '../database/cursors.js';
import { Database } from '../database/database.js';
import { isId } from '../runtime/ids.js';
import { log } from '../runtime/log.js';
import { GameRow } from '../saves/entities/game.entity.js';
import { fromHeadRow, HeadRow } from '../saves/entities/head.entity.js';
import { SeatRow } from '../saves/entities/seat.entity.js';
import type { Head, Seat } from '../saves/game.js';
import { hiddenSeedOf } from '../../engine/seed.js';
import { summaryBase } from '../saves/game-view.js';
import { toSearchText } from '../saves/search-text.js';
import { listOf } from '../saves/seat-index.js';
import { GameHosts } from '../saves/store/game-hosts.js';
import type { GameListQuery, SummaryBase } from './game.dto.js';

type Filter = GameListQuery & { status?: string };
type Listed = Pick<SeatRow, 'gameId' | 'updatedAt'>;

/** A cursor of a list by `updatedAt` holds that time, a dot, and the game's id. */
const isTimeAndId = (key: string) => /^\d{1,15}\./.test(key) && isId(key.replace(/^\d+\./, ''));

/** Lists a player's games from their heads alone, so that no game is loaded. */
@Injectable()
export class GameList {
  constructor(
    private readonly database: Database,
    private readonly hosts: GameHosts,
  ) {}

  async page<T extends GameTypes, Item extends object>(
    { name: kind }: GameDefinition<T>,
    playerId: string,
    filter: Filter,
    present: (base: SummaryBase, head: Head<T>, seat: Seat<T['side']>) => Item,
  ): Promise<Page<Item>> {
    const { items, nextCursor } = await this.findSeats(kind, playerId, filter);
    const { tournamentId } = filter;
    const hidesSeeds =
      tournamentId !== undefined && !(await this.hosts.showsSeeds(tournamentId, playerId));

    const ids = { where: { id: In(items.map((seat) => seat.gameId)) } };
    const heads = byId(await this.database.read((manager) => manager.find(HeadRow, ids)));
    const records = byId(
      await this.database.read((manager) =>
        manager
          .createQueryBuilder(GameRow, 'game')
          .select('id, "createdAt", origin')
          .where(ids.where)
          .getRawMany<{ id: string; createdAt: number; origin: string }>(),
      ),
    );

    const summarise = ({ gameId }: Listed): Item[] => {
      const [row, stored] = [heads.get(gameId), records.get(gameId)];
      if (!row || !stored || row.hiddenAt !== null) return [];
      try {
        // The origin is parsed here, so that one damaged game cannot fail the whole list.
        const record = { ...stored, origin: JSON.parse(stored.origin) as GameRow['origin'] };
        const head = fromHeadRow<T>(row);
        const mine = head.seats.filter((seat) => seat.playerId === playerId);
        return mine.map((seat) =>
          present(summaryBase(record, head, { seat, isGuest: false }), head, seat),
        );
      } catch (err) {
        log.error({ err, gameId }, 'a damaged game is left out of a list');
        return [];
      }
    };
    const summaries = items.flatMap(summarise);
    if (hidesSeeds) for (const summary of summaries) Object.assign(summary, hiddenSeedOf(summary));
    return { items: summaries, nextCursor };
  }

  private async findSeats(kind: string, playerId: string, filter: Filter): Promise<Page<Listed>> {
    const { limit, status, q } = filter;
    const isByUpdate = filter.sort === 'updatedAt';
    const cursors = isByUpdate
      ? new Cursors(`${kind}-updated`, isTimeAndId)
      : new Cursors(kind, isId);
    const last = cursors.read(filter.cursor);

    const seats = await this.database.read((manager) => {
      const query = manager
        .createQueryBuilder(SeatRow, 'seat')
        .select('"gameId"')
        .where({ playerId, kind: listOf(kind, filter.tournamentId), ...(status && { status }) });
      if (q) {
        const pattern = `%${toSearchText(q).replace(/[!%_]/g, '!$&')}%`;
        query.andWhere(`"searchName" LIKE :pattern ESCAPE '!'`, { pattern });
      }
      if (isByUpdate) {
        const [time, id] = last?.split('.') ?? [];
        query.addSelect('"updatedAt"').orderBy('"updatedAt"', 'DESC');
        if (id)
          query.andWhere('("updatedAt", "gameId") < (:time, :id)', { time: Number(time), id });
      } else if (last) {
        query.andWhere('"gameId" < :last', { last });
      }
      return query
        .addOrderBy('"gameId"', 'DESC')
        .limit(limit + 1)
        .getRawMany<Listed>();
    });
    return cursors.page(seats, limit, ({ gameId, updatedAt }) =>
      isByUpdate ? `${updatedAt}.${gameId}` : gameId,
    );
  }
}

const byId = <Row extends { id: string }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]));
