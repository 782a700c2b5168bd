import type { Fleet } from '../fleet.js';
import type { Planet } from '../planet.js';
import type { Ship } from '../squadron.js';
import type { PlanningContext } from './planning-context.js';
import { idsOf } from './fleets/fleet-control.js';

type Expendable = 'factory' | 'defence';

/** Cancels, scraps and demolishes, the least useful things first, until the budget has `wanted` materials. */
export function freeMaterials(context: PlanningContext, wanted: number): void {
  const { faction, owned, capital, budget, orders, fleetControl } = context;
  if (budget.left >= wanted) return;

  const lack = () => (orders.isExhausted ? 0 : wanted - budget.left);

  const colonies = owned.filter((planet) => planet !== capital);
  const fleets = fleetControl.fleetsOf(faction).filter((fleet) => !fleet.planet?.inBattle);
  const cancel = (planets: readonly Planet[]) => {
    for (const planet of planets) if (lack() > 0) cancelProject(context, planet);
  };
  const demolishAll = (planets: readonly Planet[], building: Expendable, keep: number) => {
    for (const planet of planets) {
      // A ship that is under way, or about to be, needs its factory.
      if (building === 'factory' && !budget.isIdle(planet)) continue;
      while (lack() > 0 && planet.count(building) > keep) demolish(context, planet, building);
    }
  };

  cancel(owned.filter((planet) => !hasVitalProject(planet)));
  demolishAll(colonies, 'factory', 0);
  for (const fleet of fleets) scrap(context, fleet, lack(), fleet.planet?.occupied ? 1 : 0);
  demolishAll(colonies, 'defence', 0);
  cancel(owned);
  for (const fleet of fleets) scrap(context, fleet, lack(), 0);
  demolishAll(colonies, 'factory', 0);
  demolishAll([capital], 'defence', 1);
  demolishAll([capital], 'factory', 0);
}

export function cancelProject(
  { budget }: PlanningContext,
  { id, yard: { project } }: Planet,
): void {
  if (project)
    budget.release({ type: 'cancel', planetId: id, buildId: project.id }, project.item.materials);
}

export function demolish(
  { galaxy, budget }: PlanningContext,
  { id }: Planet,
  building: Expendable,
): void {
  budget.release(
    { type: 'demolish', planetId: id, building },
    galaxy.catalogue.buildings[building].materials,
  );
}

function hasVitalProject({ yard: { project }, capitalOf }: Planet): boolean {
  return project?.item.id === 'mine' || (capitalOf !== null && project?.item.id === 'defence');
}

/** Frees `materials` if it can while keeping `keep` ships: the most damaged first, and then the smallest. */
function scrap({ budget }: PlanningContext, fleet: Fleet, materials: number, keep: number): void {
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
