import { DIRECTIONS } from '../moves.js';
import { PLAYER } from '../turn.js';
import { candidateMoves } from './candidate-moves.js';
import { distanceCache } from './distance-cache.js';
import type { GhostStrategy } from './ghost-strategy.js';
import { Minimax } from './minimax.js';
import type { GhostView } from './ghost-view.js';

/** Beyond this distance the nearest ghost must chase. A forced chase lasts as many moves. */
const MAX_GUARD_DISTANCE = 12;
const FORCED_CHASE_PERCENT = 15;

/** The ghosts play as a team: each takes the step that leaves the player the least territory. */
export const packGhosts: GhostStrategy = {
  choose({ ghostView: view }) {
    const candidates = candidateMoves(view);
    const options = mustChase(view)
      ? candidates.filter(({ distance }) => distance === candidates[0]!.distance)
      : candidates;
    const best = options.length > 1 ? new Minimax(view).bestOf(options) : options[0];
    return DIRECTIONS[best?.direction ?? 0]!;
  },
};

/**
 * Ghosts that only guarded junctions or the last cookie could stall a game for ever. So the nearest
 * ghost must follow a shortest path when it is alone, when it is far away, and in random periods.
 */
function mustChase({ terrain, cells, order, periodicRandom }: GhostView): boolean {
  const toPlayer = distanceCache.from(terrain, cells[PLAYER]!, true);
  const distances = cells.slice(1).map((cell) => toPlayer[cell]!);
  const least = Math.min(...distances);
  if (distances.indexOf(least) + 1 !== order[0]) return false;
  if (distances.length === 1 || least > MAX_GUARD_DISTANCE) return true;
  // The label seeds the draw, so changing it would change every seeded game.
  return periodicRandom('rush', MAX_GUARD_DISTANCE).chance(FORCED_CHASE_PERCENT);
}
