import type { Maze } from '../maze.js';
import type { Move } from '../moves.js';

export interface PlayerStrategy {
  /**
   * Picks a move on the player's turn. The same state always gives the same move. The player knows
   * what a ghost knows, so it cannot tell where a portal will lead.
   */
  choose(maze: Pick<Maze, 'ghostView' | 'moveCount' | 'screen' | 'lives'>): Move;
}
