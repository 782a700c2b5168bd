import type { Council } from '../council.js';
import { demolish } from '../liquidate.js';

/** Gives rich colonies defences while the enemy has ships to raid them, and frees them when he has next to none. */
export function engineer(council: Council): void {
  const { galaxy, owned, budget, doctrine, theirs } = council;
  const { defence } = galaxy.catalogue.buildings;
  const raiders = theirs.usedBy.ships;
  for (const planet of owned) {
    if (planet.capitalOf) continue;
    const { defences } = planet.garrison;
    const deserved = Math.floor(planet.mines / doctrine.minesPerDefence);
    if (defences < deserved && raiders >= defence.materials) budget.build(planet, defence);
    else if (defences > 0 && raiders < defence.materials / 3) demolish(council, planet, 'defence');
  }
}
