import type { Council } from '../council.js';
import { suitsOf } from '../suits.js';

/** Aid is spread over more planets rather than finish with one in fewer cycles than this. */
const SHORTEST_SUIT = 15;

/** Spends what is left on aid, where a unit of loyalty buys most. */
export function envoy(council: Council): void {
  const { faction, enemy, budget, doctrine } = council;
  let purse = Math.min(budget.left, doctrine.aidLimit);
  if (purse <= 0) return;
  for (const { planet, units, untilPercent } of suitsOf(council, purse)) {
    const pledged = budget.pledgedTo(planet);
    const rival = planet.aidFrom(enemy) - pledged;
    if (rival >= purse && !planet.capitalOf) continue;
    const needed = rival + units / Math.max(SHORTEST_SUIT, doctrine.interval);
    const standing = planet.aidFrom(faction) - pledged;
    purse -= budget.pledge(planet, Math.min(purse, Math.max(needed, standing)), untilPercent);
    if (purse === 0) return;
  }
}
