import type { Planet } from '../../planet.js';
import { best, sum } from '../appraisal.js';
import { enemyAidLimit, likelyEnemyShips } from '../estimates.js';
import { demolish, freeMaterials } from '../free-materials.js';
import type { PlanningContext } from '../planning-context.js';
import { canMine, hasRoomForFactory } from '../tasks/build-economy.js';
import { TUNING } from './tuning.js';

/** A first factory pays if this many mines are left to build. */
const MINES_FOR_FACTORY = 2;
/** However many ships the enemy has, they add at most one factory per this many mines. */
const MINES_PER_FACTORY = 5;
/** A fleet that takes a capital needs `from` materials. The capital keeps a factory for each `perFactory` beyond that. */
const CAPITAL_THREAT = { from: 1300, perFactory: 1500, most: 2 };

/** Mines every deposit, with factories first where they repay their own time and materials. */
export function developColonies(context: PlanningContext): void {
  const { galaxy, owned, budget } = context;
  const { mine, factory } = galaxy.catalogue.buildings;
  const idle = owned.filter((planet) => budget.isIdle(planet) && canMine(planet));
  idle.sort((a, b) => b.factories - a.factories || b.freeDeposits - a.freeDeposits);
  // With no mine under way and nothing left to start one, the economy would stand still for ever.
  if (idle.length > 0 && owned.every(({ yard }) => yard.isEmpty))
    freeMaterials(context, mine.materials);
  for (const planet of idle) {
    if (planet.freeSlots === 0) demolish(context, planet, 'factory');
    const minesLeft = Math.min(planet.freeDeposits, planet.freeSlots - 1);
    const pays =
      minesLeft >= MINES_FOR_FACTORY + TUNING.minesForNextFactory * planet.factories ** 2;
    budget.build(planet, pays && budget.left >= 2 * factory.materials ? factory : mine);
  }
}

/** Keeps factories at the capital and in each system, so that ships can be built near where they are needed. */
export function balanceFactories(context: PlanningContext): void {
  const { galaxy, owned, capital, config } = context;
  const forThreat = likelyEnemyShips(context) / TUNING.enemyShipsPerFactory;
  // Only the capital cannot be raided, so it never gives up its last factory.
  const atCapital = 1 + forThreat;
  if (!canMine(capital))
    keepFactories(context, [capital], Math.max(atCapital, forCapitalDefence(context)));

  const finished = owned.filter((planet) => planet !== capital && !canMine(planet));
  for (const system of new Set(finished.map((planet) => planet.system))) {
    const sites = finished.filter((planet) => planet.system === system);
    const mines = sum(sites, (planet) => planet.mines);
    const forOutput = (mines * galaxy.rules.constants.mineOutput) / config.outputPerFactory;
    keepFactories(
      context,
      sites,
      TUNING.systemFactories + forOutput + Math.min(forThreat, 1 + mines / MINES_PER_FACTORY),
    );
  }
}

/** Builds or demolishes one factory, if the sites have too few or too many. */
function keepFactories(context: PlanningContext, sites: readonly Planet[], wanted: number): void {
  const { galaxy, budget } = context;
  const factories = sum(sites, (planet) => planet.factories + planet.yard.planned('factory'));
  if (factories + 1 <= wanted) {
    // Factories on one planet build a ship sooner than the same number on several.
    const site = best(sites.filter(hasRoomForFactory), (p) => p.factories + p.freeSlots / 100);
    if (site) budget.build(site, galaxy.catalogue.buildings.factory);
  } else if (factories > wanted + TUNING.spareFactories) {
    const spare = sites.filter((planet) => planet.factories > 0 && budget.isIdle(planet));
    const site = best(spare, (planet) => -planet.factories);
    if (site) demolish(context, site, 'factory');
  }
}

/** A defence takes too long to build by hand, so the capital keeps factories once the enemy could afford to attack it. */
function forCapitalDefence(context: PlanningContext): number {
  const { from, perFactory, most } = CAPITAL_THREAT;
  return Math.min(most, Math.max(0, enemyAidLimit(context) - from) / perFactory);
}

/** Demolishes the defences that came with a colony, unless enemy ships are coming. Ships guard more for less. */
export function dropDefences(context: PlanningContext): void {
  const { enemy, owned, fleetControl } = context;
  for (const planet of owned) {
    if (planet.capitalOf || planet.garrison.defences === 0) continue;
    if (fleetControl.expectedAt(planet, enemy).length === 0) demolish(context, planet, 'defence');
  }
}
