import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { GameTypes } from '../../../engine/definition.js';
import type { Head } from '../game.js';

/** A game's `Head`. It is one row, so one conditional write orders all changes to the game. */
@Entity('heads')
export class HeadRow {
  @PrimaryColumn('text') id!: string;
  @Column('integer') version!: number;
  @Column('integer') step!: number;
  @Column('integer') at!: number;
  @Column('bigint') updatedAt!: number;
  /** When `DueGames` is to take the game up: its head's `dueAt`, plus any `deferredMs`. */
  @Column('bigint', { nullable: true }) dueAt!: number | null;
  /** Until this time, one server has claimed the game's due work. Any change ends the lease. */
  @Column('bigint') leasedUntil!: number;
  /** Set while the game is being copied in or deleted. Nobody sees a hidden game. */
  @Column('bigint', { nullable: true }) hiddenAt!: number | null;
  /** The rest of the head, as JSON. The clock's state is stored under the key `terms`. */
  @Column('text') detail!: string;
}

export function toHeadRow<T extends GameTypes>(id: string, head: Head<T>): HeadRow {
  const { version, step, at, updatedAt, running, seats, summary, host, deferredMs } = head;
  const dueAt = head.dueAt === null ? null : head.dueAt + (deferredMs ?? 0);
  const terms = head.clockState;
  const detail = JSON.stringify({ running, seats, terms, summary, host, deferredMs });
  return { id, version, step, at, updatedAt, dueAt, leasedUntil: 0, hiddenAt: null, detail };
}

export function hiddenHeadRow(id: string, version: number): HeadRow {
  const now = Date.now();
  const times = { updatedAt: now, dueAt: null, leasedUntil: 0, hiddenAt: now };
  return { id, version, step: 0, at: 0, ...times, detail: '{}' };
}

export function fromHeadRow<T extends GameTypes>(row: HeadRow): Head<T> {
  const { version, step, at, updatedAt } = row;
  const detail = JSON.parse(row.detail) as Partial<Head<T>> & { terms?: T['clockState'] };
  const { running = false, seats, terms: clockState, summary, host, deferredMs } = detail;
  if (!seats || !clockState || !summary?.status) throw new Error('a part of the head is missing');
  const due = { dueAt: row.dueAt === null ? null : row.dueAt - (deferredMs ?? 0), deferredMs };
  return { version, step, at, updatedAt, ...due, running, seats, clockState, summary, host };
}
