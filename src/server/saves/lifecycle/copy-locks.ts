import { Problem } from '../../errors/problem.js';
import type { GameKind } from '../game-kind.js';
import type { GameTypes, Past, Viewer } from '../game.js';

/** Refuses an export or a fork, if the copy would hold something that is hidden from the viewer. */
export function refuseIfLocked<T extends GameTypes>(
  kind: GameKind<T>,
  game: Past<T>,
  { hidesSeed }: Viewer<T>,
): void {
  const reason = hidesSeed
    ? 'a game of a tournament can be exported or forked once the tournament has finished'
    : kind.whyLocked?.(game);
  if (reason) throw new Problem('locked-until-end', reason);
}
