import type { Direction } from '../moves.js';
import type { Sight } from './sight.js';

export interface GhostStrategy {
  /** The move of the ghost on turn. The same game at the same turn always gets the same answer. */
  choose(maze: { readonly sight: Sight }): Direction;
}
