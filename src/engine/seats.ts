import { MIB } from './bytes.js';
import type { ForfeitReason } from './early-end.js';
import type { Seed } from './seed.js';

/** The most commands that one seat may give in a game. */
export const MAX_COMMANDS = 200_000;
/** Shared by a game's seats. With its world, a journal of this size fits in an import. */
export const MAX_JOURNAL_BYTES = 30 * MIB;

export interface MatchSeat<Side extends string = string> {
  side: Side;
  /** A `person` is anybody whom the match waits for, a user's bot too. */
  kind: 'person' | 'computer' | 'open';
  /** The computer's level. Seats saved by release 1.0 lack it, and have it in the game's setup. */
  level?: string;
  /** The computer's own seed, if it does not draw on the game's. */
  seed?: Seed;
  /** Why its person gave up a game that went on. The game's substitute has played the seat since. */
  gaveUp?: ForfeitReason;
  commands: number;
  /** The size of those commands in a save file. Only a store, which writes them out, counts it. */
  commandBytes: number;
}

export interface BuiltInSeat<Side extends string> {
  side: Side;
  level: string;
  seed: Seed;
}

/** A seat for each side. Those other than `mine` go to the built-in opponent, if one is given. */
export function newSeats<Side extends string>(
  sides: readonly Side[],
  mine: string | undefined,
  { level, seed }: { level?: string; seed?: Seed },
): MatchSeat<Side>[] {
  return sides.map((side) => {
    const seat = { side, commands: 0, commandBytes: 0 };
    const isPerson = side === mine || level === undefined;
    return isPerson ? { ...seat, kind: 'person' } : { ...seat, kind: 'computer', level, seed };
  });
}

export const isBuiltIn = ({ kind, gaveUp }: MatchSeat): boolean =>
  kind === 'computer' || gaveUp !== undefined;

/** Counts a seat's command. A resignation gives the seat to the game's substitute for it, if there is one. */
export function noteCommand(seat: MatchSeat, type: string, substitute: string | undefined): void {
  seat.commands++;
  if (type === 'resign' && substitute) [seat.gaveUp, seat.level] = ['resigned', substitute];
}

export const hasOpenSeat = (seats: MatchSeat[]): boolean =>
  seats.some((seat) => seat.kind === 'open');
