import type { Planet } from '../../planet.js';
import { best } from '../appraisal.js';
import type { Council } from '../council.js';
import { demolish } from '../liquidate.js';
import { Encounter } from '../navy/encounter.js';

/** Gives a rich colony a defence if that would keep raiders off, and frees it when there are none. */
export function engineer(council: Council): void {
  const { galaxy, owned, budget, doctrine, theirs } = council;
  const { defence } = galaxy.catalogue.buildings;
  const raiders = theirs.usedBy.ships;
  for (const planet of owned) {
    if (planet.capitalOf) continue;
    const { defences } = planet.garrison;
    if (raiders < defence.materials / 3) {
      if (defences > 0) demolish(council, planet, 'defence');
    } else if (planet.mines >= (defences + 1) * doctrine.minesPerDefence && budget.isIdle(planet)) {
      if (!holds(council, planet, 0) && holds(council, planet, 1)) budget.build(planet, defence);
    }
  }
}

/** Whether the planet, with `extra` defences more, would beat the enemy's largest fleet. */
function holds({ faction, enemy, navy }: Council, planet: Planet, extra: number): boolean {
  const flagship = best(navy.fleetsOf(enemy), (fleet) => fleet.materials);
  return new Encounter(planet, faction, flagship ? [flagship] : [], extra).isWonBy([]);
}
