import type { Fleet } from '../../fleet.js';
import { Garrison } from '../../garrison.js';
import { isBuilding } from '../../catalogue.js';
import type { Council } from '../council.js';
import { liquidate } from '../liquidate.js';
import { Encounter } from '../navy/encounter.js';
import { shipsIn } from '../navy/navy.js';
import { largestShip } from '../ship-choice.js';

/** Enemy fleets this many cycles from the capital count as a threat, wherever they are bound. */
const ALERT = 20;

/** Keeps the capital: calls fleets home against an attack, and matches its defences to the threat. */
export function marshal(council: Council): void {
  const { galaxy, capital, enemy, navy } = council;
  const attackers = navy.expectedAt(capital, enemy);
  const isAttacked = attackers.length > 0 && !holds(council, attackers);
  if (isAttacked) {
    arm(council, true);
    recall(council, attackers);
    return;
  }
  const armada = [...galaxy.fleets].filter((fleet) => fleet.faction === enemy);
  const near = armada.filter((fleet) => fleet.cyclesTo(capital, galaxy.cycle) <= ALERT);
  if (near.length > 0 && !holds(council, near)) arm(council, false);
  else if (capital.garrison.defences > 1) standDown(council, armada);
}

function holds({ capital, faction, navy }: Council, foes: readonly Fleet[]): boolean {
  return new Encounter(capital, faction, foes).isWonBy(shipsIn(navy.expectedAt(capital, faction)));
}

/** Builds a defence, or with no slot for one a ship that defends well. In need, all else gives way. */
function arm(council: Council, isUrgent: boolean): void {
  const { galaxy, capital, budget } = council;
  const { defence } = galaxy.catalogue.buildings;
  const { project } = capital.yard;
  if (isUrgent && capital.freeSlots > 0 && project?.item !== defence) {
    if (project && (isBuilding(project.item.id) || project.workLeft > project.work)) {
      budget.release(
        { type: 'cancel', planetId: capital.id, buildId: project.id },
        project.item.materials,
      );
    }
    if (budget.isIdle(capital)) liquidate(council, defence.materials);
  }
  if (budget.build(capital, defence) || !isUrgent || council.doctrine.fleetShare === 0) return;
  const guard = largestShip(galaxy.rules, 'defence', Math.min(budget.left, defence.materials));
  if (guard) budget.build(capital, guard);
}

/** Calls the nearest fleets home until the capital would hold. */
function recall(council: Council, attackers: readonly Fleet[]): void {
  const { galaxy, faction, enemy, capital, navy, command } = council;
  const strikesAt = Math.min(...attackers.map(({ journey }) => journey?.arrivesAt ?? galaxy.cycle));
  const placeOf = (fleet: Fleet) => fleet.planet ?? fleet.journey!.to;
  const strikesFirst = (fleet: Fleet) =>
    placeOf(fleet) === galaxy.capitals[enemy] && (fleet.journey?.arrivesAt ?? 0) < strikesAt;
  const isPicket = (fleet: Fleet) => fleet.planet?.occupied === true && fleet.ships.length === 1;
  const helpers = [...galaxy.fleets]
    .filter((fleet) => fleet.faction === faction && placeOf(fleet) !== capital)
    .filter((fleet) => !strikesFirst(fleet) && !isPicket(fleet))
    .map((fleet) => ({ fleet, cycles: fleet.cyclesTo(capital, galaxy.cycle) }))
    .filter(({ cycles }) => galaxy.cycle + cycles <= strikesAt + 10)
    .sort((a, b) => a.cycles - b.cycles);
  for (const { fleet } of helpers) {
    navy.send(fleet, capital);
    if (command.isSpent || holds(council, attackers)) return;
  }
}

/** Frees the materials of a defence, if the others alone would stop half as much again as the enemy has. */
function standDown(council: Council, armada: readonly Fleet[]): void {
  const { galaxy, faction, capital, budget } = council;
  const fewer = new Garrison(galaxy.rules.constants, capital.size, capital.garrison.defences - 1);
  if (!new Encounter(capital, faction, armada, fewer).forceFrom([], 1)) return;
  const { materials } = galaxy.catalogue.buildings.defence;
  budget.release({ type: 'demolish', planetId: capital.id, building: 'defence' }, materials);
}
