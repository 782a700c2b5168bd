import type { Planet } from '../../planet.js';
import { unitsToLose } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { aidOptions, safeMargin } from './aid-options.js';
import { valueOf } from './valuation.js';

/** A colony is given up if the whole budget could not keep it for this many cycles. */
const GIVE_UP_CYCLES = 4;

/** Keeps each colony at its safe margin of loyalty, the most valuable first. */
export function holdColonies(context: PlanningContext): void {
  const { faction, enemy, owned, budget, config, fleetControl } = context;
  const needs = owned
    .filter((planet) => !planet.capitalOf)
    .map((planet) => {
      const units = safeMargin(context, planet) - unitsToLose(planet, faction);
      return { planet, units, value: valueOf(context, planet) };
    })
    .filter(({ planet, units }) => units + planet.aidUnits(enemy) * config.interval > 0)
    .sort((a, b) => b.value - a.value);
  for (const { planet, units } of needs) {
    const rival = planet.aidUnits(enemy);
    const isLost =
      unitsToLose(planet, faction) < (rival - budget.unitsLeftAt(planet)) * GIVE_UP_CYCLES;
    if (isLost || (planet.inBattle && fleetControl.expectedAt(planet, faction).length === 0))
      continue;
    move(context, planet, units);
  }
}

/** Spends the rest of the budget on aid. It finishes with one planet before the next, so that each pays soonest. */
export function investAid(context: PlanningContext): void {
  const { budget } = context;
  if (budget.left <= 0) return;
  for (const { planet, units } of aidOptions(context)) {
    move(context, planet, units);
    if (budget.left === 0) return;
  }
}

/** Plans the aid that moves the planet's loyalty `units` toward us by the next plan, against the enemy's aid. */
function move(
  { faction, enemy, budget, config }: PlanningContext,
  planet: Planet,
  units: number,
): void {
  const { loyalty } = planet;
  const wanted = planet.aidUnits(enemy) + units / config.interval - budget.plannedUnits(planet);
  const percent = Math.ceil((loyalty.unitsOf(faction) + units) / loyalty.unitsPerPercent);
  budget.addAid(planet, wanted, Math.max(0, Math.min(100, percent)));
}
