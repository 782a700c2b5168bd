import { DIRECTIONS } from '../moves.js';
import { approachesIn } from './approaches.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Each ghost for itself, along a shortest path to the player. */
export const chaseGhosts: GhostStrategy = {
  choose({ sight }) {
    const [shortest] = approachesIn(sight);
    return DIRECTIONS[shortest?.way ?? 0]!;
  },
};
