import type { Planet } from '../../planet.js';
import { best, sum } from '../appraisal.js';
import { enemyAidLimit, likelyEnemyShips } from '../estimates.js';
import { demolish, freeMaterials } from '../free-materials.js';
import type { PlanningContext } from '../planning-context.js';
import { canMine, hasRoomForFactory } from '../tasks/build-economy.js';
import { TUNING } from './tuning.js';

/** However many ships the enemy has, they add at most one factory per this many mines. */
const MINES_PER_FACTORY = 5;
/** A fleet that takes a capital needs `from` materials. Each `perFactory` beyond that adds a factory at home. */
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
      minesLeft >= TUNING.minesForFactory + TUNING.minesForNextFactory * planet.factories ** 2;
    budget.build(planet, pays && budget.left >= 2 * factory.materials ? factory : mine);
  }
}

/** Keeps factories in each system, so that ships can be built near where they are needed, and no more. */
export function balanceFactories(context: PlanningContext): void {
  const { galaxy, owned, budget } = context;
  const enemyShips = likelyEnemyShips(context);
  for (const systemId of new Set(owned.map((planet) => planet.systemId))) {
    const finished = owned.filter((planet) => planet.systemId === systemId && !canMine(planet));
    const wanted = factoriesWanted(context, systemId, finished, enemyShips);
    const factories = sum(finished, (planet) => planet.factories + planet.yard.planned('factory'));
    if (factories + 1 <= wanted) {
      // Factories on one planet build a ship sooner than the same number on several.
      const site = best(finished.filter(hasRoomForFactory), (p) => p.factories + p.freeSlots / 100);
      if (site) budget.build(site, galaxy.catalogue.buildings.factory);
    } else if (factories > wanted + 0.5) {
      const spare = finished.filter((planet) => planet.factories > 0 && budget.isIdle(planet));
      const site = best(spare, (planet) => (planet.capitalOf ? -planet.size : -planet.factories));
      if (site) demolish(context, site, 'factory');
    }
  }
}

/** @param finished the system's planets that have no mine left to build */
function factoriesWanted(
  context: PlanningContext,
  systemId: string,
  finished: readonly Planet[],
  enemyShips: number,
): number {
  const { galaxy, enemy, capital, config, theirs } = context;
  const mines = sum(finished, (planet) => (planet.capitalOf ? 0 : planet.mines));
  const isArmed = theirs.usedBy.ships > 0 || galaxy.capitals[enemy].factories > 0;
  const atHome =
    TUNING.homeFactories + (isArmed ? TUNING.armedFactories : 0) + forCapitalDefence(context);
  const base = systemId === capital.systemId ? atHome : TUNING.systemFactories;
  const forOutput = (mines * galaxy.rules.constants.mineOutput) / config.outputPerFactory;
  const forThreat = Math.min(
    enemyShips / TUNING.enemyShipsPerFactory,
    1 + mines / MINES_PER_FACTORY,
  );
  return base + forOutput + forThreat;
}

/** A defence takes too long to build by hand, so the capital keeps factories once the enemy could afford to attack it. */
function forCapitalDefence(context: PlanningContext): number {
  const { from, perFactory, most } = CAPITAL_THREAT;
  return Math.min(most, Math.max(0, enemyAidLimit(context) - from) / perFactory);
}

/** Demolishes a colony's defences unless it is rich enough to pay for them, or enemy ships are coming. */
export function dropDefences(context: PlanningContext): void {
  const { enemy, owned, config, fleetControl } = context;
  const hasRaiders = likelyEnemyShips(context) > 0;
  for (const planet of owned) {
    const { defences } = planet.garrison;
    if (planet.capitalOf || defences === 0) continue;
    if (hasRaiders && planet.mines >= defences * config.minesPerDefence) continue;
    if (fleetControl.expectedAt(planet, enemy).length === 0) demolish(context, planet, 'defence');
  }
}
