import { LIVES } from '../maze.js';
import { bestStep, type Cost } from './best-step.js';
import { carefulCosts } from './careful-player.js';
import { movesSurvived } from './escape-search.js';
import type { PlayerStrategy } from './player-strategy.js';

/**
 * Plays as `careful` does, but only among the steps that a search finds it can survive longest,
 * on foot or through a portal.
 *
 * With ghosts close behind, some cookies cannot be had without risking a life, and the search would
 * refuse them for ever. So the player allows itself as many moves as a screen has cells for each
 * screen and each lost life. While it is behind that schedule, it does not search.
 */
export const expertPlayer: PlayerStrategy = {
  choose({ ghostView: view, moveCount, screen, lives }) {
    const { terrain, cells } = view;
    const hasGhosts = cells.length > 1;
    const isOnSchedule = moveCount <= terrain.size * (screen + LIVES - lives);
    const danger: Cost = (first) => -movesSurvived(terrain, cells, first);
    return bestStep(view, [...(hasGhosts && isOnSchedule ? [danger] : []), ...carefulCosts(view)]);
  },
};
