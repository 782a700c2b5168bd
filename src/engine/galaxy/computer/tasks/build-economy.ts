import type { Planet } from '../../planet.js';
import { sum } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { demolish, freeMaterials } from '../free-materials.js';

/** A first factory pays if four mines are left to build, and a second if six are. */
const MINES_FOR_FACTORY = [4, 6];
/** Slots that the capital keeps free for defences. */
const CAPITAL_SPARE_SLOTS = 3;

/** Mines every deposit as fast as it can, and keeps the number of factories in step with output. */
export function buildEconomy(context: PlanningContext): void {
  const idle = context.owned.filter((planet) => context.budget.isIdle(planet));
  idle.sort((a, b) => b.factories - a.factories || b.freeDeposits - a.freeDeposits);
  develop(context, idle.filter(canMine));
  balanceFactories(
    context,
    idle.filter((planet) => !canMine(planet)),
  );
}

/** A colony gives up a factory to make room for its last mines. */
export function canMine(planet: Planet): boolean {
  if (planet.mines === planet.deposits || planet.freeDeposits === 0) return false;
  return planet.freeSlots > 0 || (planet.factories > 0 && !planet.capitalOf);
}

export function hasRoomForFactory(planet: Planet): boolean {
  return planet.freeSlots > (planet.capitalOf ? CAPITAL_SPARE_SLOTS : 0);
}

function develop(context: PlanningContext, planets: Planet[]): void {
  const { galaxy, owned, budget } = context;
  const { mine, factory } = galaxy.catalogue.buildings;
  let isGrowing = owned.some(({ yard }) => yard.project?.item === mine);
  // With no mine under way and nothing left to start one, the economy would stand still for ever.
  if (!isGrowing && planets.length > 0) freeMaterials(context, mine.materials);
  for (const planet of planets) {
    if (planet.freeSlots === 0) demolish(context, planet, 'factory');
    const canInvest = isGrowing || budget.left >= factory.materials + mine.materials;
    const item = canInvest && paysToBuildFactory(planet) ? factory : mine;
    budget.build(planet, item);
    isGrowing ||= item === mine;
  }
}

function paysToBuildFactory({ factories, freeDeposits, freeSlots }: Planet): boolean {
  return Math.min(freeDeposits, freeSlots - 1) >= (MINES_FOR_FACTORY[factories] ?? Infinity);
}

function balanceFactories(context: PlanningContext, finished: Planet[]): void {
  const { galaxy, owned, budget, config, ours } = context;
  const yards = owned.filter((planet) => !canMine(planet));
  const factories = sum(yards, (planet) => planet.factories + planet.yard.planned('factory'));
  const wanted = ours.output / config.outputPerFactory;
  if (factories + 1 <= wanted) {
    const site = finished.find(hasRoomForFactory);
    if (site) budget.build(site, galaxy.catalogue.buildings.factory);
  } else if (factories > wanted + 2) {
    const site = finished.findLast((planet) => planet.factories > 0 && !planet.capitalOf);
    if (site) demolish(context, site, 'factory');
  }
}
