import type { Faction } from '../../faction.js';
import { sum } from '../appraisal.js';
import { distance } from '../../geometry.js';
import type { Planet } from '../../planet.js';
import { likelyMines } from '../estimates.js';
import type { PlanningContext } from '../planning-context.js';
import { TUNING } from './tuning.js';

// Ships, buildings and aid all tie materials up for a time, so every cost and value here is counted in
// materials × cycles. A choice's return is its value divided by its cost.

/** About how many cycles a first factory, and then each mine, add to the wait for a colony's average mine. */
const DEVELOPMENT_CYCLES = { factory: 55, mine: 6 };

/** What a gain that comes in `cycles` is worth, as a share of one that comes at once. */
export function discount(cycles: number): number {
  return 1 / (1 + cycles / (2 * TUNING.horizonCycles)) ** 2;
}

/** What the planet's output is worth to a faction that owns it from this cycle on. */
export function valueOf(context: PlanningContext, planet: Planet): number {
  const mines = likelyMines(context, planet);
  const unmined = planet.deposits - mines;
  const wait =
    (planet.factories > 0 || mines > 0 ? 0 : DEVELOPMENT_CYCLES.factory) +
    unmined * DEVELOPMENT_CYCLES.mine;
  const { mineOutput } = context.galaxy.rules.constants;
  return (mines + unmined * discount(wait)) * mineOutput * TUNING.horizonCycles;
}

/** The planet's value to us. One that is nearer to our capital than to the enemy's is easier to keep. */
export function valueToUs(context: PlanningContext, planet: Planet): number {
  const ours = distance(planet, context.capital);
  const theirs = distance(planet, context.galaxy.capitals[context.enemy]);
  return valueOf(context, planet) * (1 + (TUNING.homeBias * (theirs - ours)) / (theirs + ours + 1));
}

/** By what share, from 0 to 1, the enemy's planets are worth more than ours. */
export function enemyLead(context: PlanningContext): number {
  const worthTo = (faction: Faction) =>
    sum(context.galaxy.planets, (planet) =>
      planet.owner === faction ? valueOf(context, planet) : 0,
    );
  return Math.max(0, Math.min(1, worthTo(context.enemy) / (worthTo(context.faction) + 1) - 1));
}
