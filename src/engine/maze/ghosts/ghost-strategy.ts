import type { Steps } from '../../steps.js';
import type { Direction } from '../moves.js';
import type { GhostView } from './ghost-view.js';

export interface GhostStrategy {
  /**
   * Does in short steps the long work that the next `choose` would otherwise do without a pause.
   * It never changes the move.
   */
  prepare?(maze: { readonly ghostView: GhostView }): Steps;
  /** Picks the move of the ghost whose turn it is. The same state always gives the same move. */
  choose(maze: { readonly ghostView: GhostView }): Direction;
}
