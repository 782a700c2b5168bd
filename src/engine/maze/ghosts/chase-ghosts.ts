import { DIRECTIONS } from '../moves.js';
import { PLAYER } from '../turn.js';
import { approachesIn } from './approaches.js';
import { distancesFrom } from './distances.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Each ghost for itself, along a shortest path to the player. */
export const chaseGhosts: GhostStrategy = {
  choose({ sight }) {
    const toPlayer = distancesFrom(sight.terrain, sight.cells[PLAYER]!, true);
    const [shortest] = approachesIn(sight, toPlayer);
    return DIRECTIONS[shortest?.way ?? 0]!;
  },
};
