import type { Terrain } from '../terrain.js';
import { bestStep, type Cost } from './best-step.js';
import type { PlayerStrategy } from './player-strategy.js';
import { movesToGoal } from './routes.js';

/** Walks to the nearest cookie, and ignores the ghosts. */
export const greedyPlayer: PlayerStrategy = {
  choose: ({ ghostView: view }) => bestStep(view, [greedyCost(view.terrain)]),
};

/** The way to the nearest cookie, or to a portal when no cookie can be reached on foot. */
export function greedyCost(terrain: Terrain): Cost {
  return (first) => {
    const toCookie = movesToGoal(terrain, first, (cell) => terrain.hasCookie(cell));
    if (toCookie < Infinity) return toCookie;
    return terrain.size + movesToGoal(terrain, first, (cell) => terrain.hasPortal(cell));
  };
}
