import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { type Report, toReport } from '../../../engine/report.js';
import { Change } from '../../database/change.js';
import { Cursors } from '../../database/cursors.js';
import { Database } from '../../database/database.js';
import { asDamage } from '../damage.js';
import type { ReportRow } from '../entities/report.entity.js';
import { SeatRow } from '../entities/seat.entity.js';
import type { Seat } from '../game.js';
import { feedQuery } from './feed-query.js';
import type { ReadState, ReportPage } from './report.dto.js';

export interface FeedFilter {
  limit: number;
  cursor?: string;
  after?: number;
  order?: 'asc' | 'desc';
  type?: string[];
  unread?: boolean;
}

interface Selection extends Pick<FeedFilter, 'limit' | 'order' | 'type'> {
  after: number;
  upTo: number;
  /** Reports that the caller has just committed, which need not be read again. */
  justSaved?: ReportRow[];
}

const isSeq = (key: string) => /^[1-9]\d{0,9}$/.test(key);
const CURSORS = { asc: new Cursors('reports', isSeq), desc: new Cursors('reports-desc', isSeq) };

/**
 * Reads a seat's reports, up to the count in the `Seat` that it is given. All of those are already
 * committed, so a page has no gaps even if the feed grows while it is read.
 */
@Injectable()
export class Feed {
  constructor(private readonly database: Database) {}

  async page(
    gameId: string,
    seat: Seat,
    filter: FeedFilter,
    justSaved?: ReportRow[],
  ): Promise<ReportPage> {
    const { limit, order = 'asc', type } = filter;
    const cursors = CURSORS[order];
    const last = cursors.read(filter.cursor);
    const readState = await this.readState(gameId, seat);

    let after = Math.max(filter.after ?? 0, filter.unread ? readState.readSeq : 0);
    let upTo = seat.reports;
    if (last && order === 'asc') after = Math.max(after, Number(last));
    if (last && order === 'desc') upTo = Math.min(upTo, Number(last) - 1);

    const selection = { after, upTo, order, type, limit: limit + 1, justSaved };
    const found = await this.select(gameId, seat, selection);
    return { ...cursors.page(found, limit, (report) => report.seq), ...readState };
  }

  /** Runs one query for each type, since a query for several could not use the index's order. */
  async select(gameId: string, { side }: Seat, selection: Selection): Promise<Report[]> {
    const { after, upTo, limit, order = 'asc', justSaved = [] } = selection;
    if (after >= upTo) return [];
    const fresh = justSaved.filter((row) => row.side === side && row.seq > after);
    if (fresh.length === upTo - after && order === 'asc' && !selection.type) {
      return fresh.slice(0, limit).map(toReport);
    }

    const rows: ReportRow[] = [];
    for (const type of new Set(selection.type ?? [undefined])) {
      const slice = { gameId, side, type, after, upTo, limit, order };
      try {
        rows.push(...(await this.database.read((manager) => feedQuery(manager, slice).getMany())));
      } catch (error) {
        throw asDamage(gameId, error);
      }
    }
    rows.sort((a, b) => (order === 'asc' ? a.seq - b.seq : b.seq - a.seq));
    return rows.slice(0, limit).map(toReport);
  }

  /** `readSeq` only moves forward, and never past the last report. */
  async markRead(gameId: string, seat: Seat, seq: number): Promise<ReadState> {
    const readSeq = Math.min(seq, seat.reports);
    const where = { gameId, side: seat.side, readSeq: LessThan(readSeq) };
    await this.database.commit(
      new Change().execute((manager) => manager.update(SeatRow, where, { readSeq })),
    );
    return this.readState(gameId, seat);
  }

  private async readState(gameId: string, { side, reports }: Seat): Promise<ReadState> {
    const [row] = await this.database.read((manager) => manager.findBy(SeatRow, { gameId, side }));
    const readSeq = row?.readSeq ?? 0;
    return { unreadCount: Math.max(0, reports - readSeq), readSeq };
  }
}
