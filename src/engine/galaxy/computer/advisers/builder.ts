import type { Planet } from '../../planet.js';
import { sum } from '../appraisal.js';
import type { Council } from '../council.js';
import { demolish, liquidate } from '../liquidate.js';

/** A first factory pays if four mines are left to build, and a second if six are. */
const MINES_FOR_FACTORY = [4, 6];
/** Slots that the capital keeps free for defences. */
const CAPITAL_SPARE_SLOTS = 3;

/** Mines every deposit by the quickest way, and keeps as many factories as the economy can feed. */
export function builder(council: Council): void {
  const idle = council.owned.filter((planet) => council.budget.isIdle(planet));
  idle.sort((a, b) => b.factories - a.factories || b.freeDeposits - a.freeDeposits);
  develop(council, idle.filter(canMine));
  balanceFactories(
    council,
    idle.filter((planet) => !canMine(planet)),
  );
}

/** A colony gives up a factory to make room for its last mines. */
function canMine(planet: Planet): boolean {
  if (planet.mines === planet.deposits || planet.freeDeposits === 0) return false;
  return planet.freeSlots > 0 || (planet.factories > 0 && !planet.capitalOf);
}

function develop(council: Council, planets: Planet[]): void {
  const { galaxy, owned, budget } = council;
  const { mine, factory } = galaxy.catalogue.buildings;
  let isGrowing = owned.some(({ yard }) => yard.project?.item === mine);
  // With no mine under way and nothing left to start one, the economy would stand still for ever.
  if (!isGrowing && planets.length > 0) liquidate(council, mine.materials);
  for (const planet of planets) {
    if (planet.freeSlots === 0) demolish(council, planet, 'factory');
    const canInvest = isGrowing || budget.left >= factory.materials + mine.materials;
    const item = canInvest && paysToBuildFactory(planet) ? factory : mine;
    budget.build(planet, item);
    isGrowing ||= item === mine;
  }
}

function paysToBuildFactory({ factories, freeDeposits, freeSlots }: Planet): boolean {
  return Math.min(freeDeposits, freeSlots - 1) >= (MINES_FOR_FACTORY[factories] ?? Infinity);
}

function balanceFactories(council: Council, finished: Planet[]): void {
  const { galaxy, owned, budget, doctrine, ours } = council;
  const yards = owned.filter((planet) => !canMine(planet));
  const factories = sum(yards, (planet) => planet.factories + planet.yard.planned('factory'));
  const wanted = ours.output / doctrine.outputPerFactory;
  if (factories + 1 <= wanted) {
    const site = finished.find(
      (planet) => planet.freeSlots > (planet.capitalOf ? CAPITAL_SPARE_SLOTS : 0),
    );
    if (site) budget.build(site, galaxy.catalogue.buildings.factory);
  } else if (factories > wanted + 2) {
    const site = finished.findLast((planet) => planet.factories > 0 && !planet.capitalOf);
    if (site) demolish(council, site, 'factory');
  }
}
