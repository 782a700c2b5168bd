// Ghosts that do not hunt. None of them should score as much as `chase`.
import { distanceCache } from '../../../src/engine/maze/ghosts/distance-cache.js';
import type { GhostView } from '../../../src/engine/maze/ghosts/ghost-view.js';
import { type Direction, DIRECTIONS, type GhostStrategy } from '../../../src/engine/maze/index.js';
import { PLAYER } from '../../../src/engine/maze/turn.js';

/** The ghosts that guard the last cookies wander until only this many are left. */
const FEW_COOKIES = 12;

/** Picks the cell to guard, for the ghost whose turn it is. */
type Post = (view: GhostView) => number;

const ownCell: Post = ({ cells, order }) => cells[order[0]!]!;

const randomStep: Post = (view) => view.terrain.steps[4 * ownCell(view) + view.random.below(4)]!;

const nearestCookie: Post = (view) => {
  const distances = distanceCache.from(view.terrain, ownCell(view), false);
  return view.terrain.cellsWith('cookie').reduce((a, b) => (distances[b]! < distances[a]! ? b : a));
};

const besideCookie: Post = (view) => {
  const cookie = nearestCookie(view);
  return view.terrain.steps.subarray(4 * cookie, 4 * cookie + 4).find((cell) => cell !== cookie)!;
};

/** The cookie that the player is likely to leave for last. */
const farthestCookie: Post = ({ terrain, cells }) => {
  const distances = distanceCache.from(terrain, cells[PLAYER]!, true);
  return terrain.cellsWith('cookie').reduce((a, b) => (distances[b]! > distances[a]! ? b : a));
};

const whenFewAreLeft =
  (post: Post): Post =>
  (view) =>
    view.terrain.cookiesLeft <= FEW_COOKIES ? post(view) : randomStep(view);

/** Steps towards `goal`. Once there, it stays by walking into a wall, if there is one. */
function towards(view: GhostView, goal: number): Direction {
  const toGoal = distanceCache.from(view.terrain, goal, false);
  const distances = DIRECTIONS.map(
    (_, way) => toGoal[view.terrain.steps[4 * ownCell(view) + way]!]!,
  );
  return DIRECTIONS[distances.indexOf(Math.min(...distances))]!;
}

/** @param reach it leaves its post for a player who is at most this many moves away */
function guard(post: Post, reach = 0): GhostStrategy {
  return {
    choose({ ghostView: view }) {
      const player = view.cells[PLAYER]!;
      const distance = distanceCache.from(view.terrain, ownCell(view), false)[player]!;
      return towards(view, distance <= reach ? player : post(view));
    },
  };
}

export const guards: Record<string, GhostStrategy> = {
  still: guard(ownCell),
  'on a cookie': guard(nearestCookie),
  'on a cookie, pounces': guard(nearestCookie, 1),
  'on the last': guard(whenFewAreLeft(nearestCookie)),
  'beside the last, pounces': guard(whenFewAreLeft(besideCookie), 1),
  'on the farthest, pounces': guard(farthestCookie, 1),
};
