import { type Faction, observe, type Observed } from '../../engine/galaxy/index.js';
import type { GalaxyTypes } from '../../engine/galaxy/types.js';
import { reveal } from '../../engine/galaxy/visibility/observe.js';
import { Problem } from '../errors/problem.js';
import type { Game, Viewer } from '../saves/game.js';

/**
 * G47: what a viewer is shown of a galaxy's present or past state. While the game lasts, that is what
 * their seat knows. Afterwards it is everything, or what the faction `seenBy` knew.
 */
export function galaxyShown(
  { head, state }: Pick<Game<GalaxyTypes>, 'head' | 'state'>,
  { seat }: Viewer<GalaxyTypes>,
  seenBy?: Faction,
): Observed {
  // The head is always today's, even when the state is from the past.
  if (head.summary.status === 'finished') return seenBy ? observe(state, seenBy) : reveal(state);
  if (seenBy && seenBy !== seat.side && state.visibility !== 'open') {
    throw new Problem('locked-until-end', `what ${seenBy} sees is hidden until the war ends`);
  }
  return observe(state, seat.side);
}
