import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { ReportRow } from '../entities/report.entity.js';

interface Slice {
  gameId: string;
  side: string;
  type: string | undefined;
  after: number;
  upTo: number;
  limit: number;
  order: 'asc' | 'desc';
}

/**
 * Selects the `seq` numbers in a subquery, and returns their rows unsorted. Without the subquery,
 * SQLite ignores the index on `type` and scans the whole feed.
 */
export function feedQuery(manager: EntityManager, slice: Slice): SelectQueryBuilder<ReportRow> {
  const { gameId, side, type, after, upTo, limit, order } = slice;
  const ofSeat = (alias: string) =>
    manager
      .createQueryBuilder(ReportRow, alias)
      .where(`${alias}.gameId = :gameId AND ${alias}.side = :side`);

  const numbers = ofSeat('picked')
    .select('picked.seq')
    .andWhere('picked.seq > :after AND picked.seq <= :upTo')
    .orderBy('picked.seq', order === 'asc' ? 'ASC' : 'DESC')
    .limit(limit);
  if (type !== undefined) numbers.andWhere('picked.type = :type');

  return ofSeat('report')
    .andWhere(`report.seq IN (${numbers.getQuery()})`)
    .setParameters({ gameId, side, type, after, upTo });
}
