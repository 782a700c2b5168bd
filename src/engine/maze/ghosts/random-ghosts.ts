import { DIRECTIONS } from '../moves.js';
import type { GhostStrategy } from './ghost-strategy.js';

/** Any of the four directions, even into a wall. */
export const randomGhosts: GhostStrategy = {
  choose: ({ sight }) => sight.random.pick(DIRECTIONS),
};
