import { Problem } from '../errors/problem.js';
import { MIB } from '../../engine/bytes.js';
import { NEVER_ABORTS, type Caller } from '../runtime/caller.js';
import { isSameSecret, newSecret } from '../runtime/ids.js';
import type { Identity, RequestContext } from '../runtime/request-context.js';
import { MAX_COMMANDS, type GameTypes, type Head, type Past, type Seat } from './game.js';

/** Shared by a game's seats. With its world, a journal of this size fits in an import. */
const MAX_JOURNAL_BYTES = 30 * MIB;

export const newWatchKey = (): string => newSecret('smw');

/** A seat for a person, for the computer, or for whoever brings its invite code. */
export function newSeat<Side extends string>(
  side: Side,
  title: string,
  occupant: Identity | { level: string } | 'open',
): Seat<Side> {
  const counts = { reports: 0, commands: 0, commandBytes: 0 };
  const seat = {
    side,
    playerId: null,
    playerName: null,
    title,
    watchKey: newWatchKey(),
    ...counts,
  };
  if (occupant === 'open') return { ...seat, kind: 'open', inviteCode: newSecret('smi') };
  if ('level' in occupant) return { ...seat, kind: 'computer', level: occupant.level };
  return { ...seat, kind: 'person', playerId: occupant.id, playerName: occupant.name };
}

/** The seat gets a new key, since others may have seen the old one while it was open. */
export function takeSeat(seat: Seat, { id, name }: Identity): void {
  seat.kind = 'person';
  seat.playerId = id;
  seat.playerName = name;
  seat.watchKey = newWatchKey();
  seat.inviteCode = undefined;
}

export function countCommand(seat: Seat, entry: string): void {
  seat.commands++;
  seat.commandBytes += Buffer.byteLength(entry) + 2;
}

export const hasRoomForCommand = (seat: Seat, seatCount: number): boolean =>
  seat.commands < MAX_COMMANDS && seat.commandBytes < MAX_JOURNAL_BYTES / seatCount;

/** Somebody else's game looks just like one that does not exist. */
export const gameNotFound = (failedToAuthenticate = false) =>
  new Problem('game-not-found', 'no game that you may see has this id', { failedToAuthenticate });

/** The seat that a request's watch key, token or invite code admits it to. */
export function findSeat<S extends Seat>(
  seats: S[],
  context: RequestContext,
  inviteCode?: string,
): S | undefined {
  const { watchKey, player } = context;
  if (watchKey !== undefined) {
    const isLive = (seat: S) => seat.playerId !== null || seat.kind === 'open';
    const admits = (seat: S) =>
      (isLive(seat) && isSameSecret(watchKey, seat.watchKey)) ||
      isSameSecret(watchKey, seat.lastingKey);
    return seats.find(admits);
  }
  const own = seats.find((seat) => seat.playerId === player?.id);
  if (own || inviteCode === undefined) return own;
  return seats.find((seat) => isSameSecret(inviteCode, seat.inviteCode));
}

const playerIdsOf = (seats: Seat[]): string[] =>
  seats.map(({ playerId }) => playerId).filter((id) => id !== null);

/**
 * Whom the work in a game's queue is charged to. A game between two people has a share of its own,
 * so that one who keeps the server busy elsewhere does not hold up the other.
 * The games of one host have one such share between them.
 * @param caller absent for the server's own work, which is charged to the game's player
 */
export function callerIn<T extends GameTypes>({ record, head }: Past<T>, caller?: Caller): Caller {
  const [first, second] = playerIdsOf(head.seats);
  const share = second ? (head.host?.id ?? record.id) : (caller?.share ?? first ?? record.id);
  return { share, signal: caller?.signal ?? NEVER_ABORTS };
}

/** Whose storage a change counts against: the host's, the actor's, or else the first player's. */
export function payerOf<T extends GameTypes>(head: Head<T>, actorId?: string): string | undefined {
  if (head.host) return head.host.payerId;
  const playerIds = playerIdsOf(head.seats);
  return playerIds.find((id) => id === actorId) ?? playerIds[0];
}
