import type { Terrain } from '../terrain.js';
import { distancesFrom, FAR } from './distances.js';
import type { Sight } from './sight.js';

const BASE_WEIGHT = 4;
/** The extra weight at the middle of the part of the screen that the pack is denying him. */
const FOCUS_WEIGHT = 16;
const MOVES_PER_FOCUS = 12;
/** How many corridor cells each further way out of a junction is worth. */
const JUNCTION_FACTOR = 8;
/** How many times more a cell with a cookie weighs when only a few are left. */
const MAX_COOKIE_FACTOR = 4;

/**
 * How much the pack minds leaving each of `cells` to the player.
 *
 * Junctions are his escape routes. He must come for the cookies, so they weigh more as they grow
 * scarce. And the pack presses hardest round a focus that moves now and then, so that no circuit
 * which he has found stays safe for long.
 */
export function stakesOf(cells: readonly number[], { terrain, lastingRandom }: Sight): number[] {
  // Drawn from the whole screen, so that it stays put whatever happens to `cells`.
  const drawn = lastingRandom('focus', MOVES_PER_FOCUS).below(terrain.size);
  const fromFocus = distancesFrom(terrain, cells.find((cell) => cell >= drawn) ?? cells[0]!, true);
  let span = 1;
  for (const cell of cells) if (fromFocus[cell] !== FAR) span = Math.max(span, fromFocus[cell]!);

  const scarcity = Math.floor(cells.length / terrain.cookiesLeft);
  const cookieFactor = Math.max(1, Math.min(scarcity, MAX_COOKIE_FACTOR));
  return cells.map((cell) => {
    const nearness = Math.max(0, 1 - fromFocus[cell]! / span);
    const weight = BASE_WEIGHT + Math.round(FOCUS_WEIGHT * nearness * nearness);
    const choices = 1 + JUNCTION_FACTOR * Math.max(0, waysOut(terrain, cell) - 2);
    return weight * choices * (terrain.hasCookie(cell) ? cookieFactor : 1);
  });
}

function waysOut({ steps }: Terrain, cell: number): number {
  let ways = 0;
  for (let step = 4 * cell; step < 4 * cell + 4; step++) if (steps[step] !== cell) ways++;
  return ways;
}
