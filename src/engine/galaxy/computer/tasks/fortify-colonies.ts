import type { Planet } from '../../planet.js';
import { best } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { demolish } from '../free-materials.js';
import { BattleForecast } from '../fleets/battle-forecast.js';

/** Builds a defence on a rich colony if that would stop a raid, and demolishes it once the enemy has few ships. */
export function fortifyColonies(context: PlanningContext): void {
  const { galaxy, owned, budget, config, theirs } = context;
  const { defence } = galaxy.catalogue.buildings;
  const raiders = theirs.usedBy.ships;
  for (const planet of owned) {
    if (planet.capitalOf) continue;
    const { defences } = planet.garrison;
    if (raiders < defence.materials / 3) {
      if (defences > 0) demolish(context, planet, 'defence');
    } else if (planet.mines >= (defences + 1) * config.minesPerDefence && budget.isIdle(planet)) {
      if (!holds(context, planet, 0) && holds(context, planet, 1)) budget.build(planet, defence);
    }
  }
}

/** Whether the planet, with `extra` defences more, would beat the enemy's largest fleet. */
function holds(
  { faction, enemy, fleetControl }: PlanningContext,
  planet: Planet,
  extra: number,
): boolean {
  const largest = best(fleetControl.fleetsOf(enemy), (fleet) => fleet.materials);
  return new BattleForecast(planet, faction, largest ? [largest] : [], extra).isWonBy([]);
}
