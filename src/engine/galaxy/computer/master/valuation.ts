import type { Planet } from '../../planet.js';
import { likelyMines } from '../estimates.js';
import type { PlanningContext } from '../planning-context.js';
import { TUNING } from './tuning.js';

// Ships, buildings and aid all tie materials up for a time, so every cost and value here is counted in
// materials × cycles. A choice's return is its value divided by its cost.

/** What a gain that comes in `cycles` is worth, as a share of one that comes at once. */
export function discount(cycles: number): number {
  return 1 / (1 + cycles / (2 * TUNING.horizonCycles)) ** 2;
}

/** What the planet's output is worth to a faction that owns it from this cycle on. */
export function valueOf(context: PlanningContext, planet: Planet): number {
  const { deposits, factories } = planet;
  const mines = likelyMines(context, planet);
  const unmined = deposits - mines;
  const wait = (factories > 0 || mines > 0 ? 0 : TUNING.factoryWait) + unmined * TUNING.mineWait;
  const afterOverhead = deposits / (deposits + TUNING.overheadMines);
  const worth = mines + unmined * discount(wait) * afterOverhead;
  return worth * context.galaxy.rules.constants.mineOutput * TUNING.horizonCycles;
}
