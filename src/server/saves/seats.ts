import type { GameTypes } from '../../engine/definition.js';
import type { MatchSeat } from '../../engine/seats.js';
import { Problem } from '../errors/problem.js';
import { type Caller, NEVER_ABORTS } from '../runtime/caller.js';
import { isSameSecret, newSecret } from '../runtime/ids.js';
import type { Identity, RequestContext } from '../runtime/request-context.js';
import type { Head, HistoricalView, Seat } from './game.js';

export const newWatchKey = (): string => newSecret('smw');

/**
 * The stored form of a match's seat.
 * @param mayInvite whether a person's seat without a player waits for its invite code
 */
export function storedSeat<Side extends string>(
  seat: MatchSeat<Side>,
  title: string,
  player: Identity | undefined,
  mayInvite: boolean,
): Seat<Side> {
  const isOpen = seat.kind === 'person' && !player && mayInvite;
  return {
    ...seat,
    ...(isOpen && { kind: 'open', inviteCode: newSecret('smi') }),
    playerId: player?.id ?? null,
    playerName: player?.name ?? null,
    title,
    watchKey: newWatchKey(),
    reports: 0,
  };
}

/** The seat gets a new key, since others may have seen the old one while it was open. */
export function takeSeat(seat: Seat, { id, name }: Identity): void {
  seat.kind = 'person';
  seat.playerId = id;
  seat.playerName = name;
  seat.watchKey = newWatchKey();
  seat.inviteCode = undefined;
}

/** @param entry a command as a save file holds it, where a comma and a line end follow */
export const bytesOfEntry = (entry: string): number => Buffer.byteLength(entry) + 2;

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
export function callerIn<T extends GameTypes>(
  { record, head }: HistoricalView<T>,
  caller?: Caller,
): Caller {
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
