import type { Terrain } from '../terrain.js';
import { PLAYER } from '../turn.js';
import { distanceCache } from './distance-cache.js';
import { type DistanceTable, UNREACHABLE } from './distances.js';
import type { GhostView } from './ghost-view.js';

const BASE_WEIGHT = 4;
/** The extra weight at the focus, a random cell. It falls with the distance from there. */
const FOCUS_WEIGHT = 16;
const MOVES_PER_FOCUS = 12;
/** How many corridor cells each further way out of a junction is worth. */
const JUNCTION_FACTOR = 8;
/** How many times more a cell with a cookie weighs when only a few are left. */
const MAX_COOKIE_FACTOR = 4;

export interface WeightedCells {
  /** The cells that the player can reach, in reading order. */
  cells: Uint16Array;
  /** For each of those, `weights[cell]` is how much it adds to the player's territory. */
  weights: Uint16Array;
}

/** Working space with room for any cell. */
const reachable = new Uint16Array(2 ** 16);
const weights = new Uint16Array(2 ** 16);

/** The ghosts of one round all need the same weights, so the latest are kept with their inputs. */
let latest: (WeightedCells & { rows: readonly string[]; player: number; draw: number }) | undefined;

/** The result is valid until the next call. */
export function weightedCells({ terrain, cells, periodicRandom }: GhostView): WeightedCells {
  const { rows } = terrain;
  const player = cells[PLAYER]!;
  // The draw is over the whole screen, so the focus stays put when the reachable cells change.
  const draw = periodicRandom('focus', MOVES_PER_FOCUS).below(terrain.size);
  if (latest?.rows !== rows || latest.player !== player || latest.draw !== draw) {
    const cells = cellsIn(distanceCache.from(terrain, player, true));
    const focus = cells.find((cell) => cell >= draw) ?? cells[0]!;
    setWeights(terrain, cells, distanceCache.from(terrain, focus, true));
    latest = { cells, weights, rows, player, draw };
  }
  return latest;
}

function cellsIn(distances: DistanceTable): Uint16Array {
  let count = 0;
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] !== UNREACHABLE) reachable[count++] = cell;
  }
  return reachable.subarray(0, count);
}

/**
 * Junctions weigh more, because they are escape routes. Cookies weigh more as they grow scarce,
 * because the player needs them. Cells near the focus weigh more, and the focus keeps moving, so
 * that the player cannot run the same loop for ever.
 */
function setWeights(terrain: Terrain, cells: Uint16Array, fromFocus: DistanceTable): void {
  const span = greatestDistance(cells, fromFocus);
  const scarcity = Math.floor(cells.length / terrain.cookiesLeft);
  const cookieFactor = Math.max(1, Math.min(scarcity, MAX_COOKIE_FACTOR));
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i]!;
    const nearness = Math.max(0, 1 - fromFocus[cell]! / span);
    const weight = BASE_WEIGHT + Math.round(FOCUS_WEIGHT * nearness * nearness);
    const choices = 1 + JUNCTION_FACTOR * Math.max(0, waysOut(terrain, cell) - 2);
    weights[cell] = weight * choices * (terrain.hasCookie(cell) ? cookieFactor : 1);
  }
}

function greatestDistance(cells: Uint16Array, distances: DistanceTable): number {
  let greatest = 1;
  for (let i = 0; i < cells.length; i++) {
    const distance = distances[cells[i]!]!;
    if (distance > greatest && distance !== UNREACHABLE) greatest = distance;
  }
  return greatest;
}

function waysOut({ steps }: Terrain, cell: number): number {
  let ways = 0;
  for (let step = 4 * cell; step < 4 * cell + 4; step++) ways += Number(steps[step] !== cell);
  return ways;
}
