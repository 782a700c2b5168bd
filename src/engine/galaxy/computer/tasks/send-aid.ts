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
    const planned = budget.plannedAid(planet);
    const rival = planet.aidFrom(enemy) - planned;
    if (rival >= available && !planet.capitalOf) continue;
    const needed = rival + units / Math.max(MIN_AID_CYCLES, config.interval);
    const standing = planet.aidFrom(faction) - planned;
    available -= budget.addAid(
      planet,
      Math.min(available, Math.max(needed, standing)),
      untilPercent,
    );
    if (available === 0) return;
  }
}
