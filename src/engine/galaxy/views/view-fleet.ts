import type { Faction } from '../faction.js';
import type { Observed } from '../visibility/observe.js';

interface ShipView {
  id: string;
  type: string;
  endurance: number;
  maxEndurance: number;
}

interface JourneyView {
  from: { x: number; y: number };
  toPlanetId: string;
  departedAt: number;
  arrivesAt: number;
}

export interface FleetView {
  id: string;
  faction: Faction;
  /** Null on a journey. */
  planetId: string | null;
  x: number;
  y: number;
  journey: JourneyView | null;
  conquering: boolean;
  materials: number;
  attack: number;
  defence: number;
  endurance: number;
  maxEndurance: number;
  speed: number;
  /** In the order in which they take hits. */
  ships: ShipView[];
}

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
