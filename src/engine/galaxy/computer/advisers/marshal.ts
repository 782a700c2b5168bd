import { isBuilding } from '../../catalogue.js';
import type { Fleet } from '../../fleet.js';
import { best } from '../appraisal.js';
import type { Council } from '../council.js';
import { cancelProject, demolish, liquidate } from '../liquidate.js';
import { Encounter } from '../navy/encounter.js';
import { shipsIn } from '../navy/navy.js';
import { largestShip } from '../ship-choice.js';

/** A battle for a capital lasts about this many cycles, so ships that come within them take part. */
const SIEGE_CYCLES = 10;

/** Keeps the capital: calls fleets home against an attack, and matches its defences to the threat. */
export function marshal(council: Council): void {
  const { galaxy, capital, enemy, navy, budget } = council;
  const attackers = navy.expectedAt(capital, enemy);
  if (
    attackers.length > 0 &&
    !holds(council, attackers, navy.expectedAt(capital, council.faction))
  ) {
    armAtOnce(council);
    recall(council, attackers);
    return;
  }
  const armada = navy.fleetsOf(enemy);
  if (wouldHoldAlone(council, armada, -1)) demolish(council, capital, 'defence');
  else if (isExposed(council, armada)) budget.build(capital, galaxy.catalogue.buildings.defence);
}

/** Whether the capital would beat `foes`, with `guards` at it and `extra` defences more or fewer. */
function holds(
  { capital, faction }: Council,
  foes: readonly Fleet[],
  guards: readonly Fleet[],
  extra = 0,
): boolean {
  return new Encounter(capital, faction, foes, extra).isWonBy(shipsIn(guards));
}

function wouldHoldAlone(council: Council, foes: readonly Fleet[], extra: number): boolean {
  if (council.capital.garrison.defences + extra <= 0) return false;
  return foes.length === 0 || holds(council, foes, [], extra);
}

/** Whether the enemy's largest fleet, setting out now, would come before enough could be built or called home. */
function isExposed(council: Council, armada: readonly Fleet[]): boolean {
  const { galaxy, faction, capital, navy, doctrine } = council;
  const flagship = best(armada, (fleet) => fleet.materials);
  if (!flagship || wouldHoldAlone(council, armada, 0)) return false;
  const warning = flagship.cyclesTo(capital, galaxy.cycle);
  const within = (cycles: number) => (fleet: Fleet) =>
    fleet.cyclesTo(capital, galaxy.cycle) <= cycles;
  const inHand = Math.max(1, warning - doctrine.interval);
  const buildable = Math.floor(inHand / capital.cyclesFor(galaxy.catalogue.buildings.defence)!);
  const guards = navy.fleetsOf(faction).filter(within(inHand));
  const foes = armada.filter(within(warning + SIEGE_CYCLES));
  return !holds(council, foes, guards, Math.min(buildable, capital.freeSlots));
}

/** All else gives way to a defence or, with no slot for one, to a ship that defends well. */
function armAtOnce(council: Council): void {
  const { galaxy, capital, budget } = council;
  const { defence } = galaxy.catalogue.buildings;
  const { project } = capital.yard;
  const isWorthFinishing =
    project?.item === defence ||
    (project && !isBuilding(project.item.id) && project.work >= project.workLeft);
  if (capital.freeSlots > 0 && !isWorthFinishing) {
    cancelProject(council, capital);
    liquidate(council, defence.materials);
  }
  if (budget.build(capital, defence) || council.doctrine.fleetLimit === 0) return;
  const guard = largestShip(galaxy.rules, 'defence', Math.min(budget.left, defence.materials));
  if (guard) budget.build(capital, guard);
}

/** Calls the nearest fleets home until the capital would hold. One that strikes first flies on. */
function recall(council: Council, attackers: readonly Fleet[]): void {
  const { galaxy, faction, enemy, capital, navy, command } = council;
  const arrivalOf = ({ journey }: Fleet) => journey?.arrivesAt ?? galaxy.cycle;
  const placeOf = ({ planet, journey }: Fleet) => planet ?? journey!.to;
  const strikesAt = attackers.reduce((first, fleet) => Math.min(first, arrivalOf(fleet)), Infinity);
  const strikesFirst = (fleet: Fleet) =>
    placeOf(fleet) === galaxy.capitals[enemy] && arrivalOf(fleet) < strikesAt;
  const isPicket = ({ planet, ships }: Fleet) => planet?.occupied === true && ships.length === 1;
  const helpers = navy
    .fleetsOf(faction)
    .filter((fleet) => placeOf(fleet) !== capital && !strikesFirst(fleet) && !isPicket(fleet))
    .map((fleet) => ({ fleet, cycles: fleet.cyclesTo(capital, galaxy.cycle) }))
    .filter(({ cycles }) => galaxy.cycle + cycles <= strikesAt + SIEGE_CYCLES)
    .sort((a, b) => a.cycles - b.cycles);
  for (const { fleet } of helpers) {
    navy.send(fleet, capital);
    if (command.isSpent || holds(council, attackers, navy.expectedAt(capital, faction))) return;
  }
}
