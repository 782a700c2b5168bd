import {
  buildOptions,
  demolishOptions,
  viewFleet,
  viewGalaxy,
  viewPlanet,
} from '../../../engine/galaxy/index.js';
import type { Faction, Galaxy } from '../../../engine/galaxy/index.js';
import { Problem, quote } from '../../errors/problem.js';
import type { PlanetDetail, SystemDetail } from '../dto/planet.dto.js';

// These take a galaxy that has been through `observe`.

export function planetDetail(galaxy: Galaxy, planetId: string, faction: Faction): PlanetDetail {
  const planet = viewPlanet(galaxy, planetId);
  const fleets = planet.fleetIds.map((fleetId) => viewFleet(galaxy, fleetId));
  return {
    ...planet,
    fleets,
    buildOptions: buildOptions(galaxy, planetId, faction),
    demolishOptions: demolishOptions(galaxy, planetId, faction),
  };
}

export function systemDetail(galaxy: Galaxy, systemId: string): SystemDetail {
  const { systems, planets, fleets } = viewGalaxy(galaxy);
  const system = systems.find(({ id }) => id === systemId);
  if (!system) throw new Problem('system-not-found', `there is no system ${quote(systemId)}`);
  const isHere = (planetId?: string) => system.planetIds.some((id) => id === planetId);
  return {
    ...system,
    planets: planets.filter(({ id }) => isHere(id)),
    fleets: fleets.filter(({ planetId, journey }) => isHere(planetId ?? journey?.toPlanetId)),
  };
}
