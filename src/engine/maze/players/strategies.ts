import { carefulPlayer } from './careful-player.js';
import { expertPlayer } from './expert-player.js';
import { greedyPlayer } from './greedy-player.js';
import type { PlayerStrategy } from './player-strategy.js';

/** From the easiest to catch to the hardest. */
export const PLAYER_STRATEGIES = ['greedy', 'careful', 'expert'] as const;

export type PlayerStrategyName = (typeof PLAYER_STRATEGIES)[number];

export const playerStrategies: Record<PlayerStrategyName, PlayerStrategy> = {
  greedy: greedyPlayer,
  careful: carefulPlayer,
  expert: expertPlayer,
};
