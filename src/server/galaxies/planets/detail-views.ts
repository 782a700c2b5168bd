import {
  buildOptions,
  demolishOptions,
  type Faction,
  type Observed,
  viewFleet,
  viewGalaxy,
  viewPlanet,
} from '../../../engine/galaxy/index.js';
import { quote } from '../../../engine/refusal.js';
import { Problem } from '../../errors/problem.js';
import type { PlanetDetail, SystemDetail } from '../../../engine/galaxy/dto/planet.dto.js';

export function planetDetail(galaxy: Observed, planetId: string, faction: Faction): PlanetDetail {
  const planet = viewPlanet(galaxy, planetId);
  const fleets = planet.fleetIds.map((fleetId) => viewFleet(galaxy, fleetId));
  return {
    ...planet,
    fleets,
    buildOptions: buildOptions(galaxy, planetId, faction),
    demolishOptions: demolishOptions(galaxy, planetId, faction),
  };
}

export function systemDetail(galaxy: Observed, systemId: string): SystemDetail {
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
