import type { GameDefinition, GameTypes } from '../../engine/definition.js';
import { Problem } from '../errors/problem.js';
import type { Head, HistoricalView, Seat, Viewer } from './game.js';

/** Refuses an export or a fork, if the copy would hold something that is hidden from the viewer. */
export function refuseIfLocked({ hidesSeed, hidesState }: Viewer<GameTypes>): void {
  if (!hidesSeed && !hidesState) return;
  const detail = hidesSeed
    ? 'a game of a tournament can be exported or forked once the tournament has finished and shows its secret'
    : 'a game in which two people hide their play can be exported or forked once it has ended';
  throw new Problem('locked-until-end', detail);
}

/** Whom names are shown to. */
export type Reader = Pick<Viewer<GameTypes>, 'seat' | 'isGuest' | 'oversees'>;

/** A name that has an alias is only for the seat's own player and for an overseer. */
export function nameShown(
  { side, playerName, alias }: Seat,
  { seat, isGuest, oversees }: Reader,
): string | null {
  const isOwn = side === seat.side && !isGuest;
  return isOwn || oversees ? playerName : (alias ?? playerName);
}

/**
 * Where sides have secrets, a seat is not told of a change that leaves all that it sees the same.
 * A held forfeit is a secret in any game.
 */
export function hidesChange<T extends GameTypes>(
  kind: GameDefinition<T>,
  before: HistoricalView<T>,
  after: Head<T>,
  side: T['side'],
): boolean {
  const holdsForfeit = after.step === before.head.step && after.seats.some((seat) => seat.forfeit);
  const hasSecrets = holdsForfeit || kind.hasSecrets?.(before.record.world);
  if (!hasSecrets || after.at !== before.head.at) return false;
  // A side's own commands show here too, since its seat counts them.
  const seen = (head: Head<T>) => {
    const seats = head.seats.map((seat) =>
      seat.side === side ? seat : [seat.playerName, seat.alias],
    );
    return JSON.stringify([head.summary, kind.viewClock?.(head, 0), seats]);
  };
  return seen(after) === seen(before.head);
}
