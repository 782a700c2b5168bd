import { envoy } from '../../../src/engine/galaxy/computer/advisers/envoy.js';
import { quartermaster } from '../../../src/engine/galaxy/computer/advisers/quartermaster.js';
import { best, unitsToOwn, worthOf } from '../../../src/engine/galaxy/computer/appraisal.js';
import type { Council } from '../../../src/engine/galaxy/computer/council.js';
import type { Adviser } from '../../../src/engine/galaxy/computer/doctrine.js';
import { Encounter } from '../../../src/engine/galaxy/computer/navy/encounter.js';
import { reservesOf } from '../../../src/engine/galaxy/computer/navy/reserves.js';
import { largestShip } from '../../../src/engine/galaxy/computer/ship-choice.js';

/** By this cycle, or this output, an economy is taken to be grown. */
const GROWN = { cycle: 600, output: 5000 };

export function aidTheCapital({ galaxy, enemy, budget }: Council): void {
  budget.pledge(galaxy.capitals[enemy], budget.left, 100);
}

export function untilGrown(before: Adviser, after: Adviser): Adviser {
  return (council) => {
    const { galaxy, ours } = council;
    const isGrown = galaxy.cycle >= GROWN.cycle || ours.output >= GROWN.output;
    (isGrown ? after : before)(council);
  };
}

/** Turns all materials into large ships, masses them, and strikes at the capital once they would win. */
export function bigAttack(council: Council): void {
  const { galaxy, faction, enemy, owned, budget, navy, doctrine } = council;
  for (const planet of owned) {
    const ship = largestShip(galaxy.rules, 'attack', Math.min(budget.left, planet.factories * 250));
    if (ship) budget.build(planet, ship);
  }
  const capital = galaxy.capitals[enemy];
  const defenders = new Encounter(capital, faction, navy.expectedAt(capital, enemy));
  for (const { planet, ships } of reservesOf(council)) {
    if (defenders.forceFrom(ships, doctrine.odds)) navy.detach(planet, ships, capital);
  }
  quartermaster(council);
}

/** Fills the capital with defences, as far as a third of the output pays for them. */
export function fortress({ galaxy, capital, budget, ours }: Council): void {
  const { defence } = galaxy.catalogue.buildings;
  const cost = (capital.garrison.defences + 1) * defence.materials;
  if (cost <= ours.output / 3) budget.build(capital, defence);
}

/** Wins the home system by aid, and only then looks further. */
export function homeEnvoy(council: Council): void {
  const { galaxy, faction, capital, budget } = council;
  const neighbours = galaxy.planets.filter(
    (planet) => planet.systemId === capital.systemId && planet.status === 'neutral',
  );
  const next = best(neighbours, (planet) => worthOf(planet) / unitsToOwn(planet, faction));
  if (next) budget.pledge(next, budget.left, 95);
  else envoy(council);
}
