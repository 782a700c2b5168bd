import { chaseGhosts } from './chase-ghosts.js';
import type { GhostStrategy } from './ghost-strategy.js';
import { masterGhosts } from './master-ghosts.js';
import { packGhosts } from './pack-ghosts.js';
import { randomGhosts } from './random-ghosts.js';

/** From the easiest to the hardest (M27). */
export const GHOST_STRATEGIES = ['random', 'chase', 'pack', 'master'] as const;

export type GhostStrategyName = (typeof GHOST_STRATEGIES)[number];

export const ghostStrategies: Record<GhostStrategyName, GhostStrategy> = {
  random: randomGhosts,
  chase: chaseGhosts,
  pack: packGhosts,
  master: masterGhosts,
};
