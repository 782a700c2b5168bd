import { distanceCache } from '../ghosts/distance-cache.js';
import type { GhostView } from '../ghosts/ghost-view.js';
import { PLAYER } from '../turn.js';
import { bestStep, type Cost } from './best-step.js';
import { greedyCost } from './greedy-player.js';
import type { PlayerStrategy } from './player-strategy.js';
import { type CellTest, movesToGoal } from './routes.js';

/** With no cookie that it reaches first, it keeps a route of this many moves that no ghost can cut. */
const WAY_OUT_MOVES = 4;

/**
 * Goes for the nearest cookie that it reaches before any ghost, by cells that it also reaches first.
 * It does not look beyond that cookie, so ghosts that come from two sides can trap it.
 */
export const carefulPlayer: PlayerStrategy = {
  choose: ({ ghostView: view }) => bestStep(view, carefulCosts(view)),
};

export function carefulCosts(view: GhostView): Cost[] {
  const { terrain } = view;
  const isFirst = reachedFirst(view);
  const isWayOut: CellTest = (cell, move) => move >= WAY_OUT_MOVES || terrain.hasPortal(cell);
  return [
    (first) => Number(!isFirst(first, 1)),
    (first) => movesToGoal(terrain, first, (cell) => terrain.hasCookie(cell), isFirst),
    (first) => Number(movesToGoal(terrain, first, isWayOut, isFirst) === Infinity),
    greedyCost(terrain),
  ];
}

/** Whether no ghost can be on a cell by the end of that move, even with the best luck in portals. */
function reachedFirst({ terrain, cells }: GhostView): CellTest {
  const tables = cells.slice(PLAYER + 1).map((ghost) => distanceCache.from(terrain, ghost, true));
  const soonest = (cell: number) =>
    tables.reduce((least, table) => Math.min(least, table[cell]!), Infinity);
  // The player may come out of any portal, so each is only as safe as the worst of them.
  const toPortal = terrain.portals.reduce(
    (least, exit) => Math.min(least, soonest(exit)),
    Infinity,
  );
  return (cell, move) => move < (terrain.hasPortal(cell) ? toPortal : soonest(cell));
}
