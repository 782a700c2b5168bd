import type { Fleet as FleetView } from '../dto/fleet.dto.js';
import type { Observed } from '../visibility/observe.js';

export function viewFleet(galaxy: Observed, fleetId: string): FleetView {
  const fleet = galaxy.fleet(fleetId);
  const { journey } = fleet;
  const { x, y } = fleet.positionAt(galaxy.cycle);
  return {
    id: fleet.id,
    faction: fleet.faction,
    planetId: fleet.planet?.id ?? null,
    x,
    y,
    journey: journey && {
      from: { ...journey.from },
      toPlanetId: journey.to.id,
      departedAt: journey.departedAt,
      arrivesAt: journey.arrivesAt,
    },
    conquering: fleet.conquering,
    materials: fleet.materials,
    attack: fleet.attack,
    defence: fleet.defence,
    endurance: fleet.endurance,
    maxEndurance: fleet.maxEndurance,
    speed: fleet.speed,
    ships: fleet.ships.map(({ id, type, endurance }) => {
      return { id, type: type.id, endurance, maxEndurance: type.endurance };
    }),
  };
}
