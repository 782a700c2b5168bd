import { DIRECTIONS } from '../moves.js';
import { candidateMoves } from './candidate-moves.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Each ghost follows a shortest path to the player, and ignores the other ghosts. */
export const chaseGhosts: GhostStrategy = {
  choose({ ghostView: view }) {
    const [shortest] = candidateMoves(view);
    return DIRECTIONS[shortest?.direction ?? 0]!;
  },
};
