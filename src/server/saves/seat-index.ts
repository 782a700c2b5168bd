import type { GameTypes } from '../../engine/definition.js';
import type { Change } from '../database/change.js';
import { SeatRow } from './entities/seat.entity.js';
import { type GameRecord, type Head, type Seat, updatedAtFor } from './game.js';
import { toSearchText } from './search-text.js';

/** A player has a list of their own games of each kind, and one for each host. */
export const listOf = (kind: string, hostId?: string): string =>
  hostId === undefined ? kind : `${kind}/${hostId}`;

/** The row of a seat that has just been taken. */
export function toSeatRow<T extends GameTypes>(
  { id: gameId, kind }: GameRecord<T>,
  head: Head<T>,
  seat: Seat,
  playerId: string,
): SeatRow {
  return {
    gameId,
    side: seat.side,
    playerId,
    kind: listOf(kind, head.host?.id),
    status: head.summary.status,
    running: Number(head.running),
    searchName: toSearchText(seat.title),
    updatedAt: updatedAtFor(head, seat),
    readSeq: 0,
  };
}

/** Keeps the `seats` table in step with a head. For most changes that takes no statement. */
export function indexSeats<T extends GameTypes>(
  change: Change,
  record: GameRecord<T>,
  before: Head<T> | undefined,
  after: Head<T>,
): void {
  const gameId = record.id;
  const facts = { status: after.summary.status, running: Number(after.running) };
  after.seats.forEach((seat, index) => {
    const { side, playerId, title } = seat;
    const was = before?.seats[index];
    const wasSeated = Boolean(was?.playerId);
    if (playerId && !wasSeated) {
      change.insert(SeatRow, [toSeatRow(record, after, seat, playerId)]);
    } else if (!playerId && wasSeated) {
      change.execute((manager) => manager.delete(SeatRow, { gameId, side }));
    } else if (playerId && (title !== was?.title || playerId !== was.playerId)) {
      const fields = { playerId, searchName: toSearchText(title) };
      change.execute((manager) => manager.update(SeatRow, { gameId, side }, fields));
    }
  });
  if (before && (before.summary.status !== facts.status || before.running !== after.running)) {
    change.execute((manager) => manager.update(SeatRow, { gameId }, facts));
  }
}
