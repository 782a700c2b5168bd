import type { Fleet } from '../fleet.js';
import type { Planet } from '../planet.js';
import type { Building } from '../rules.js';
import type { Ship } from '../squadron.js';
import type { Council } from './council.js';
import { idsOf } from './navy/navy.js';

/** Gives things up, the least missed first, until `wanted` materials are left in the budget. */
export function liquidate(council: Council, wanted: number): void {
  const { galaxy, faction, owned, capital, budget, command } = council;
  const lack = () => (command.isSpent ? 0 : wanted - budget.left);
  if (lack() <= 0) return;
  const colonies = owned.filter((planet) => planet !== capital);
  const demolishDownTo = (keep: number, building: Building, planet: Planet) => {
    const { materials } = galaxy.catalogue.buildings[building];
    while (lack() > 0 && planet.count(building) > keep) {
      budget.release({ type: 'demolish', planetId: planet.id, building }, materials);
    }
  };
  const cancel = ({ id: planetId, yard: { project } }: Planet) => {
    if (project && lack() > 0)
      budget.release({ type: 'cancel', planetId, buildId: project.id }, project.item.materials);
  };
  const isVital = ({ yard: { project }, capitalOf }: Planet) =>
    project?.item.id === 'mine' || (capitalOf !== null && project?.item.id === 'defence');
  const fleets = [...galaxy.fleets].filter(
    (fleet) => fleet.faction === faction && !fleet.planet?.inBattle,
  );

  for (const planet of owned) if (!isVital(planet)) cancel(planet);
  for (const planet of colonies) {
    if (planet.yard.isEmpty && budget.isIdle(planet)) demolishDownTo(0, 'factory', planet);
  }
  for (const fleet of fleets) scrap(council, fleet, lack(), fleet.planet?.occupied ? 1 : 0);
  for (const planet of colonies) demolishDownTo(0, 'defence', planet);
  for (const planet of owned) cancel(planet);
  for (const fleet of fleets) scrap(council, fleet, lack(), 0);
  for (const planet of owned)
    if (budget.isIdle(planet)) demolishDownTo(planet.capitalOf ? 1 : 0, 'factory', planet);
  demolishDownTo(1, 'defence', capital);
}

/** Scraps the most damaged ships first. */
function scrap({ budget }: Council, fleet: Fleet, materials: number, keep: number): void {
  if (materials <= 0) return;
  const health = (ship: Ship) => ship.endurance / ship.type.endurance;
  const scrapped: Ship[] = [];
  let freed = 0;
  for (const ship of fleet.ships.toSorted(
    (a, b) => health(a) - health(b) || a.type.materials - b.type.materials,
  )) {
    if (freed >= materials || scrapped.length + keep >= fleet.ships.length) break;
    scrapped.push(ship);
    freed += ship.type.materials;
  }
  if (freed > 0)
    budget.release({ type: 'scrap', fleetId: fleet.id, shipIds: idsOf(scrapped) }, freed);
}
