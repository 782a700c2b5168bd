import { isBuilding } from '../../catalogue.js';
import type { Fleet } from '../../fleet.js';
import type { Rules, ShipType } from '../../rules.js';
import { Squadron } from '../../squadron.js';
import { lostOutput, unexplainedMaterials } from '../estimates.js';
import type { PlanningContext } from '../planning-context.js';
import { cancelProject, demolish, freeMaterials } from '../free-materials.js';
import { BattleForecast } from '../fleets/battle-forecast.js';
import { shipsIn } from '../fleets/fleet-control.js';
import { largestShip, newShip } from '../ship-choice.js';

/** A battle for a capital lasts about this many cycles, so ships that come within them take part. */
const CAPITAL_BATTLE_CYCLES = 10;

/** Ships that could be at the capital this many cycles after the next plan call for defences, or count as attackers. */
const ALARM_CYCLES = { build: 25, attack: 10 };

/** Under fog, the enemy's unseen ships are assumed to be one fleet, of ships up to this size. */
const HIDDEN_FLEET = { shipMaterials: 500, maxShips: 40 };
/**
 * The share of the enemy's unexplained materials that the defences must beat as such a fleet. The gap
 * between the two keeps a defence from being built and demolished by turns.
 */
const HIDDEN_SHARE = { build: 0.7, demolish: 0.9 };

/** Recalls fleets when the capital is attacked, and matches its defences to what the enemy could send. */
export function defendCapital(context: PlanningContext): void {
  const { galaxy, faction, capital, fleetControl, budget, config } = context;
  const attackers = attackersOfCapital(context);
  if (
    attackers.length > 0 &&
    !holds(context, attackers, fleetControl.expectedAt(capital, faction))
  ) {
    armAtOnce(context);
    recall(context, attackers);
    return;
  }
  // Our ships do not count as guards here, since the next plan may send them away.
  const beats = (cycles: number, unseen: number, extra: number) =>
    wouldHoldAlone(context, possibleFoes(context, cycles, unseen), extra);
  // Under fog, a fleet can leave our sight and come back with no warning.
  const range = galaxy.visibility === 'fog' ? Infinity : config.interval + ALARM_CYCLES.build;
  const unseen = unexplainedMaterials(context);
  const mayBeUnseen = HIDDEN_SHARE.demolish * (unseen + lostOutput(context));
  if (capital.garrison.defences > 1 && beats(Infinity, mayBeUnseen, -1)) {
    demolish(context, capital, 'defence');
  } else if (!beats(range, HIDDEN_SHARE.build * unseen, 0)) {
    budget.build(capital, galaxy.catalogue.buildings.defence);
  }
}

/**
 * The enemy fleets that are attacking the capital. A fleet can turn toward it just after this plan, so
 * those that are near or bound for its system count too, if together they would take it.
 */
export function attackersOfCapital(context: PlanningContext): readonly Fleet[] {
  const { galaxy, capital, enemy, fleetControl, config } = context;
  const soon = config.interval + ALARM_CYCLES.attack;
  const near = fleetControl
    .fleetsOf(enemy)
    .filter(
      (fleet) =>
        (fleet.planet ?? fleet.journey!.to).system === capital.system ||
        (fleet.journey && fleet.cyclesTo(capital, galaxy.cycle) <= soon),
    );
  return wouldHoldAlone(context, near, 0) ? fleetControl.expectedAt(capital, enemy) : near;
}

/** The enemy's fleets that could be at the capital within `cycles`, the ships that it is building, and `unseen` materials of more. */
function possibleFoes(context: PlanningContext, cycles: number, unseen: number): Squadron[] {
  const { galaxy, enemy, capital, fleetControl } = context;
  const fleets = fleetControl
    .fleetsOf(enemy)
    .filter((fleet) => fleet.cyclesTo(capital, galaxy.cycle) <= cycles);
  const building = galaxy.planets.flatMap(({ owner, yard: { project } }) =>
    owner === enemy && project ? (galaxy.catalogue.ship(project.item.id) ?? []) : [],
  );
  const ships = [...building, ...hiddenShips(galaxy.rules, unseen)].map(newShip);
  return ships.length > 0 ? [...fleets, new Squadron(ships)] : fleets;
}

function hiddenShips(rules: Rules, materials: number): ShipType[] {
  const { shipMaterials, maxShips } = HIDDEN_FLEET;
  const count = Math.min(maxShips, Math.ceil(materials / shipMaterials));
  return Array.from({ length: count }, (_, i) =>
    largestShip(rules, 'attack', Math.min(shipMaterials, materials - i * shipMaterials)),
  ).filter((type) => type !== undefined);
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
