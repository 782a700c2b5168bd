import type { Call } from '../../http/call.js';
import type { GameTypes, Past, Viewer } from '../game.js';

/** Every tag of one version of a game starts so. */
const prefixOf = <T extends GameTypes>({ record, head }: Past<T>): string =>
  `"${record.id.slice(-8)}.${head.version}.`;

/** Refuses a call whose `If-Match` names no representation of the present version. */
export function checkVersion<T extends GameTypes>(call: Call, game: Past<T>): void {
  call.checkIfMatch((etag) => etag.startsWith(prefixOf(game)));
}

/**
 * Gives the call's answer the game's `ETag`, and returns it.
 * @param variant tells apart the representations at one URL
 */
export function tag<T extends GameTypes>(
  call: Call,
  game: Past<T>,
  { seat, isGuest, downtime }: Viewer<T>,
  variant = 'json',
): string {
  const reader = isGuest ? `${seat.side}-guest` : seat.side;
  // Downtime moves the time of day at which a game is due, though the game has not changed.
  const etag = `${prefixOf(game)}${reader}.${variant}.${game.head.dueAt === null ? 0 : downtime}"`;
  call.setHeader('ETag', etag);
  return etag;
}
