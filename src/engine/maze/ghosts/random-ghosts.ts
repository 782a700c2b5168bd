import { DIRECTIONS } from '../moves.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Each ghost picks any of the four directions, even one that leads into a wall. */
export const randomGhosts: GhostStrategy = {
  choose: ({ ghostView: view }) => view.random.pick(DIRECTIONS),
};
