import type { Direction } from '../moves.js';
import type { GhostView } from './ghost-view.js';

export interface GhostStrategy {
  /** Picks the move of the ghost whose turn it is. The same state always gives the same move. */
  choose(maze: { readonly ghostView: GhostView }): Direction;
}
