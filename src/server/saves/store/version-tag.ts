import type { GameTypes } from '../../../engine/definition.js';
import { Problem } from '../../errors/problem.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { type HistoricalView, type Seat, versionFor, type Viewer } from '../game.js';

/** All tags of one version of a game, as one seat knows it, start with this. */
const prefixOf = <T extends GameTypes>({ record, head }: HistoricalView<T>, seat: Seat): string =>
  `${record.id.slice(-8)}.${versionFor(head, seat)}.`;

/** Refuses a request that expects a version other than the present one. */
export function checkVersion<T extends GameTypes>(
  context: RequestContext,
  game: HistoricalView<T>,
  seat: Seat,
): void {
  const { expectedVersion } = context;
  if (!expectedVersion || expectedVersion.some((tag) => tag.startsWith(prefixOf(game, seat))))
    return;
  throw new Problem('stale-version', 'the game has changed; read it again for its present ETag');
}

/**
 * A text that changes whenever what the viewer sees does.
 * @param variant tells apart different views of the same version, such as JSON and text
 */
export function versionTag<T extends GameTypes>(
  game: HistoricalView<T>,
  { seat, isGuest, oversees, downtime, hidesSeed }: Viewer<T>,
  variant = 'json',
): string {
  const role = oversees ? '-overseer' : isGuest ? '-guest' : '';
  const reader = `${seat.side}${role}${hidesSeed ? '-no-seed' : ''}`;
  // Downtime moves the time of day at which a game is due, though the game has not changed.
  return `${prefixOf(game, seat)}${reader}.${variant}.${game.head.dueAt === null ? 0 : downtime}`;
}
