import type { Fleet } from '../fleet.js';
import type { Planet } from '../planet.js';
import type { Ship } from '../squadron.js';
import type { Council } from './council.js';
import { idsOf } from './navy/navy.js';

type Expendable = 'factory' | 'defence';

/** Gives things up, the least missed first, until `wanted` materials are left in the budget. */
export function liquidate(council: Council, wanted: number): void {
  const { faction, owned, capital, budget, command, navy } = council;
  if (budget.left >= wanted) return;

  const lack = () => (command.isSpent ? 0 : wanted - budget.left);

  const colonies = owned.filter((planet) => planet !== capital);
  const fleets = navy.fleetsOf(faction).filter((fleet) => !fleet.planet?.inBattle);
  const cancel = (planets: readonly Planet[]) => {
    for (const planet of planets) if (lack() > 0) cancelProject(council, planet);
  };
  const pullDown = (planets: readonly Planet[], building: Expendable, keep: number) => {
    for (const planet of planets) {
      // A ship that is under way, or about to be, needs its factory.
      if (building === 'factory' && !budget.isIdle(planet)) continue;
      while (lack() > 0 && planet.count(building) > keep) demolish(council, planet, building);
    }
  };

  cancel(owned.filter((planet) => !hasVitalProject(planet)));
  pullDown(colonies, 'factory', 0);
  for (const fleet of fleets) scrap(council, fleet, lack(), fleet.planet?.occupied ? 1 : 0);
  pullDown(colonies, 'defence', 0);
  cancel(owned);
  for (const fleet of fleets) scrap(council, fleet, lack(), 0);
  pullDown(colonies, 'factory', 0);
  pullDown([capital], 'defence', 1);
  pullDown([capital], 'factory', 0);
}

export function cancelProject({ budget }: Council, { id, yard: { project } }: Planet): void {
  if (project)
    budget.release({ type: 'cancel', planetId: id, buildId: project.id }, project.item.materials);
}

export function demolish({ galaxy, budget }: Council, { id }: Planet, building: Expendable): void {
  budget.release(
    { type: 'demolish', planetId: id, building },
    galaxy.catalogue.buildings[building].materials,
  );
}

function hasVitalProject({ yard: { project }, capitalOf }: Planet): boolean {
  return project?.item.id === 'mine' || (capitalOf !== null && project?.item.id === 'defence');
}

/** Frees `materials` if it can while keeping `keep` ships: the most damaged first, and then the smallest. */
function scrap({ budget }: Council, fleet: Fleet, materials: number, keep: number): void {
  if (materials <= 0) return;
  const health = (ship: Ship) => ship.endurance / ship.type.endurance;
  const inTurn = fleet.ships.toSorted(
    (a, b) => health(a) - health(b) || a.type.materials - b.type.materials,
  );
  const scrapped: Ship[] = [];
  let freed = 0;
  for (const ship of inTurn) {
    if (freed >= materials || scrapped.length + keep >= inTurn.length) break;
    scrapped.push(ship);
    freed += ship.type.materials;
  }
  if (freed > 0)
    budget.release({ type: 'scrap', fleetId: fleet.id, shipIds: idsOf(scrapped) }, freed);
}
