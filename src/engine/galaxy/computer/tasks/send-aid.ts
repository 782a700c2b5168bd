import type { PlanningContext } from '../planning-context.js';
import { aidCandidates } from '../aid-candidates.js';

/** A planet gets no more aid than would reach its target in this many cycles. The rest goes to the next one. */
const MIN_AID_CYCLES = 15;

/** Spends the rest of the budget on aid, where a unit of loyalty gains most. */
export function sendAid(context: PlanningContext): void {
  const { faction, enemy, budget, config } = context;
  let available = Math.min(budget.left, config.aidLimit);
  if (available <= 0) return;
  for (const { planet, units, untilPercent } of aidCandidates(context, available)) {
    const planned = budget.plannedUnits(planet);
    const rival = planet.aidUnits(enemy) - planned;
    if (rival >= planet.aidUnits(faction, available) && !planet.capitalOf) continue;
    // The enemy's capital gets all that is left, since a little unseen aid would undo an exact amount.
    const needed =
      planet.capitalOf === enemy
        ? Infinity
        : rival + units / Math.max(MIN_AID_CYCLES, config.interval);
    const standing = planet.aidUnits(faction) - planned;
    available -= budget.addAid(planet, Math.max(needed, standing), untilPercent, available);
    if (available === 0) return;
  }
}
