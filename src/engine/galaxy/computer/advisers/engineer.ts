import type { Council } from '../council.js';

/** Gives rich planets a defence, once the enemy has ships with which to raid them. */
export function engineer({ galaxy, owned, budget, doctrine, theirs }: Council): void {
  const { defence } = galaxy.catalogue.buildings;
  if (theirs.usedBy.ships < defence.materials) return;
  for (const planet of owned) {
    const deserved = Math.floor(planet.mines / doctrine.minesPerDefence);
    if (!planet.capitalOf && planet.garrison.defences < deserved) budget.build(planet, defence);
  }
}
