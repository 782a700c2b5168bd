import type { GalaxyMap, MapFleet, MapPlanet } from '../dto/map.dto.js';
import { perFaction } from '../faction.js';
import type { Rules } from '../rules.js';
import { SharedSerials } from '../serials.js';
import { shipTypesIn } from '../ship-counts.js';
import type { FleetSnapshot, GalaxySnapshot, PlanetSnapshot } from '../snapshots/snapshot.js';
import { openingLoyalty } from './galaxy-map.js';

/** The state that a map describes. A new galaxy is restored from it like a saved one. */
export function openingSnapshot(map: GalaxyMap, rules: Rules): GalaxySnapshot {
  const serials = new SharedSerials({ fleet: 0, ship: 0, build: 0, aid: 0 });
  const sites = map.systems.flatMap((system) => system.planets);
  const fleetsBySite = sites.map((site) =>
    (site.fleets ?? []).map((fleet) => openingFleet(fleet, rules, serials)),
  );
  return {
    cycle: 0,
    outcome: null,
    shortage: { red: false, blue: false },
    serials: serials.snapshot(),
    planets: sites.map((site, i) => openingPlanet(site, rules, fleetsBySite[i]!)),
    fleets: fleetsBySite.flat(),
    travelling: [],
  };
}

function openingFleet(
  { faction, ships }: MapFleet,
  rules: Rules,
  serials: SharedSerials,
): FleetSnapshot {
  return {
    id: serials.nextFleetId(),
    faction,
    ships: shipTypesIn(ships, rules).map((type) => [serials.nextShipId(), type.id, type.endurance]),
  };
}

function openingPlanet(site: MapPlanet, rules: Rules, fleets: FleetSnapshot[]): PlanetSnapshot {
  const { favoured, redUnits } = openingLoyalty(site, rules.constants);
  const { buildings } = site;
  return {
    controller: site.capitalOf ?? favoured ?? undefined,
    redUnits,
    buildings: [buildings?.mine ?? 0, buildings?.factory ?? 0, buildings?.defence ?? 0],
    orbit: perFaction((faction) => [
      0,
      fleets.filter((fleet) => fleet.faction === faction).map((fleet) => fleet.id),
    ]),
  };
}
