import type { Change } from '../database/change.js';
import type { Call, Identity } from '../http/call.js';
import { Problem } from '../http/problems/problem.js';
import { MIB } from '../http/read-body.js';
import { isSameSecret, newSecret } from '../runtime/ids.js';
import { SeatRow } from './entities/seat.entity.js';
import type { GameRecord, GameTypes, Head, Seat } from './game.js';

export const MAX_COMMANDS = 200_000;

/** Shared by a game's seats. With its world, a journal of this size fits in an import. */
const MAX_JOURNAL_BYTES = 30 * MIB;

export const newWatchKey = (): string => newSecret('smw');

/** A seat for a person, for the computer, or for whoever brings its invite code. */
export function newSeat<Side extends string>(
  side: Side,
  title: string,
  sitter: Identity | 'computer' | 'open',
): Seat<Side> {
  const who =
    typeof sitter === 'string'
      ? { kind: sitter, playerId: null, playerName: null }
      : { kind: 'person' as const, playerId: sitter.id, playerName: sitter.name };
  const invite = sitter === 'open' && { inviteCode: newSecret('smi') };
  const tallies = { reports: 0, commands: 0, commandBytes: 0 };
  return { side, ...who, title, watchKey: newWatchKey(), ...invite, ...tallies };
}

/** The seat gets a new key, since others may have seen the old one while it was open. */
export function takeSeat(seat: Seat, { id, name }: Identity): void {
  seat.kind = 'person';
  seat.playerId = id;
  seat.playerName = name;
  seat.watchKey = newWatchKey();
  seat.inviteCode = undefined;
}

export function tallyCommand(seat: Seat, entry: string): void {
  seat.commands++;
  seat.commandBytes += Buffer.byteLength(entry) + 2;
}

export const hasRoomForCommand = (seat: Seat, seatCount: number): boolean =>
  seat.commands < MAX_COMMANDS && seat.commandBytes < MAX_JOURNAL_BYTES / seatCount;

/** Somebody else's game looks just like one that does not exist. */
export const gameNotFound = (failedToAuthenticate = false) =>
  new Problem('game-not-found', 'no game that you may see has this id', { failedToAuthenticate });

/** The seat that a call's watch key, token or invite code admits it to. */
export function findSeat<S extends Seat>(
  seats: S[],
  call: Call,
  inviteCode?: string,
): S | undefined {
  const { watchKey, player } = call;
  if (watchKey !== undefined) {
    const isLive = (seat: S) => seat.playerId !== null || seat.kind === 'open';
    return seats.find((seat) => isLive(seat) && isSameSecret(watchKey, seat.watchKey));
  }
  const own = seats.find((seat) => seat.playerId === player?.id);
  if (own || inviteCode === undefined) return own;
  return seats.find((seat) => isSameSecret(inviteCode, seat.inviteCode));
}

/** Keeps the `seats` table in step with a head. For most changes that takes no statement. */
export function indexSeats<T extends GameTypes>(
  change: Change,
  { id: gameId, kind }: GameRecord<T>,
  before: Head<T> | undefined,
  after: Head<T>,
): void {
  const facts = { status: after.summary.status, running: Number(after.running) };
  after.seats.forEach(({ side, playerId }, index) => {
    const wasSeated = Boolean(before?.seats[index]?.playerId);
    if (playerId && !wasSeated) {
      change.insert(SeatRow, [{ gameId, side, playerId, kind, ...facts, readSeq: 0 }]);
    } else if (!playerId && wasSeated) {
      change.execute((manager) => manager.delete(SeatRow, { gameId, side }));
    }
  });
  if (before && (before.summary.status !== facts.status || before.running !== after.running)) {
    change.execute((manager) => manager.update(SeatRow, { gameId }, facts));
  }
}
