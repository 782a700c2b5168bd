import { PLAYER } from '../turn.js';
import { bestStep } from './best-step.js';
import { carefulCosts } from './careful-player.js';
import { movesSurvived } from './escape-search.js';
import type { PlayerStrategy } from './player-strategy.js';

const K = Number(process.env.K ?? 1), EK = Number(process.env.EK ?? 1);
export const expertPlayer: PlayerStrategy = {
  choose({ ghostView: view, moveCount, screen, lives }) {
    const { terrain, cells } = view;
    const ghosts = cells.slice(PLAYER + 1);
    const isLate = moveCount > K * terrain.size * (screen + 3 - lives);
    if (isLate || ghosts.length === 0) return bestStep(view, carefulCosts(view, 1));
    return bestStep(view, [(first) => -movesSurvived(terrain, first, ghosts), ...carefulCosts(view, EK)]);
  },
};
