import { isBuilding } from '../../catalogue.js';
import type { Fleet } from '../../fleet.js';
import { Squadron } from '../../squadron.js';
import { hiddenShips } from '../estimates.js';
import { best } from '../appraisal.js';
import type { PlanningContext } from '../planning-context.js';
import { cancelProject, demolish, freeMaterials } from '../free-materials.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import { shipsIn } from '../fleets/fleet-control.js';
import { largestShip, newShip } from '../ship-choice.js';

/** A battle for a capital lasts about this many cycles, so ships that come within them take part. */
const CAPITAL_BATTLE_CYCLES = 10;

/** Under fog, the enemy's unseen ships are assumed to be one fleet of this kind. */
const HIDDEN_FLEET = { shipMaterials: 500, maxShips: 40 };

/** Recalls fleets when the capital is attacked, and matches its defences to the enemy's fleets. */
export function defendCapital(context: PlanningContext): void {
  const { galaxy, faction, capital, enemy, fleetControl, budget, config } = context;
  const enemyFleets = fleetControl.fleetsOf(enemy);
  // A fleet can be turned toward the capital just after this plan, wherever it is bound for.
  const attackers = enemyFleets.filter(
    (fleet) =>
      (fleet.planet ?? fleet.journey!.to) === capital ||
      (fleet.journey && fleet.cyclesTo(capital, galaxy.cycle) <= config.interval),
  );
  if (
    attackers.length > 0 &&
    !holds(context, attackers, fleetControl.expectedAt(capital, faction))
  ) {
    armAtOnce(context);
    recall(context, attackers);
    return;
  }
  // The larger guess keeps a defence from being built and demolished by turns.
  if (wouldHoldAlone(context, [...enemyFleets, ...hiddenFleet(context, 1.5)], -1)) {
    demolish(context, capital, 'defence');
  } else if (
    isExposed(context, enemyFleets) ||
    !wouldHoldAlone(context, hiddenFleet(context, 1), 0)
  ) {
    budget.build(capital, galaxy.catalogue.buildings.defence);
  }
}

/** The fleet that the enemy may have out of sight. It would be seen too late to build against. */
function hiddenFleet(context: PlanningContext, scale: number): Squadron[] {
  const { shipMaterials, maxShips } = HIDDEN_FLEET;
  const length = Math.min(maxShips, Math.floor((hiddenShips(context) * scale) / shipMaterials));
  const type = length > 0 && largestShip(context.galaxy.rules, 'attack', shipMaterials);
  return type ? [new Squadron(Array.from({ length }, () => newShip(type)))] : [];
}

/** Whether the capital would beat `foes`, with `guards` at it and `extra` defences more or fewer. */
function holds(
  { capital, faction }: PlanningContext,
  foes: readonly Squadron[],
  guards: readonly Fleet[],
  extra = 0,
): boolean {
  return new BattleForecast(capital, faction, foes, extra).isWonBy(shipsIn(guards));
}

function wouldHoldAlone(
  context: PlanningContext,
  foes: readonly Squadron[],
  extra: number,
): boolean {
  if (context.capital.garrison.defences + extra <= 0) return false;
  return foes.length === 0 || holds(context, foes, [], extra);
}

/** Whether the enemy's largest fleet, setting out now, would come before enough could be built or called home. */
function isExposed(context: PlanningContext, enemyFleets: readonly Fleet[]): boolean {
  const { galaxy, faction, capital, fleetControl, config } = context;
  const largest = best(enemyFleets, (fleet) => fleet.materials);
  if (!largest || wouldHoldAlone(context, enemyFleets, 0)) return false;
  const warning = largest.cyclesTo(capital, galaxy.cycle);
  const within = (cycles: number) => (fleet: Fleet) =>
    fleet.cyclesTo(capital, galaxy.cycle) <= cycles;
  const inHand = Math.max(1, warning - config.interval);
  const buildable = Math.floor(inHand / capital.cyclesFor(galaxy.catalogue.buildings.defence)!);
  const guards = fleetControl.fleetsOf(faction).filter(within(inHand));
  const foes = enemyFleets.filter(within(warning + CAPITAL_BATTLE_CYCLES));
  return !holds(context, foes, guards, Math.min(buildable, capital.freeSlots));
}

/** Frees materials for a defence at the capital. With no free slot, it builds a defensive ship. */
function armAtOnce(context: PlanningContext): void {
  const { galaxy, capital, budget } = context;
  const { defence } = galaxy.catalogue.buildings;
  const { project } = capital.yard;
  const isWorthFinishing =
    project?.item === defence ||
    (project && !isBuilding(project.item.id) && project.work >= project.workLeft);
  if (capital.freeSlots > 0 && !isWorthFinishing) {
    cancelProject(context, capital);
    freeMaterials(context, defence.materials);
  }
  if (budget.build(capital, defence) || context.config.fleetLimit === 0) return;
  const guard = largestShip(galaxy.rules, 'defence', Math.min(budget.left, defence.materials));
  if (guard) budget.build(capital, guard);
}

/** Recalls the nearest fleets until the capital would hold, except those that reach the enemy's capital first. */
function recall(context: PlanningContext, attackers: readonly Fleet[]): void {
  const { galaxy, faction, enemy, capital, fleetControl, orders } = context;
  const arrivalOf = ({ journey }: Fleet) => journey?.arrivesAt ?? galaxy.cycle;
  const placeOf = ({ planet, journey }: Fleet) => planet ?? journey!.to;
  const strikesAt = attackers.reduce((first, fleet) => Math.min(first, arrivalOf(fleet)), Infinity);
  const strikesFirst = (fleet: Fleet) =>
    placeOf(fleet) === galaxy.capitals[enemy] && arrivalOf(fleet) < strikesAt;
  const isOccupier = ({ planet, ships }: Fleet) => planet?.occupied === true && ships.length === 1;
  const helpers = fleetControl
    .fleetsOf(faction)
    .filter((fleet) => placeOf(fleet) !== capital && !strikesFirst(fleet) && !isOccupier(fleet))
    .map((fleet) => ({ fleet, cycles: fleet.cyclesTo(capital, galaxy.cycle) }))
    .filter(({ cycles }) => galaxy.cycle + cycles <= strikesAt + CAPITAL_BATTLE_CYCLES)
    .sort((a, b) => a.cycles - b.cycles);
  for (const { fleet } of helpers) {
    fleetControl.send(fleet, capital);
    if (orders.isExhausted || holds(context, attackers, fleetControl.expectedAt(capital, faction)))
      return;
  }
}
