import { perFaction } from '../faction.js';
import type { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import type { Aid, Planet } from '../planet.js';
import type { Presence } from '../presence.js';
import {
  type AidSnapshot,
  compact,
  type FleetSnapshot,
  type GalaxySnapshot,
  type PlanetSnapshot,
  type PresenceSnapshot,
} from './snapshot.js';

export function takeSnapshot(galaxy: Galaxy): GalaxySnapshot {
  const { outcome, sight } = galaxy;
  return compact<GalaxySnapshot>({
    cycle: galaxy.cycle,
    outcome: outcome && { winner: outcome.winner, reason: outcome.reason },
    shortage: { ...galaxy.shortage },
    serials: galaxy.serials.snapshot(),
    planets: galaxy.planets.map(planetSnapshot),
    fleets: Array.from(galaxy.fleets, fleetSnapshot),
    travelling: galaxy.fleets.travelling.map((fleet) => fleet.id),
    pending: galaxy.sealed?.snapshot(),
    memory: sight ? perFaction((faction) => sight[faction].snapshot()) : undefined,
    knownTo: galaxy.knownTo ?? undefined,
    outputLead: galaxy.outputLead || undefined,
  });
}

function planetSnapshot(planet: Planet): PlanetSnapshot {
  const { garrison, aid, orbit } = planet;
  const { project, queue } = planet.yard;
  const hasShips = orbit.red.hasShips || orbit.blue.hasShips;
  return compact<PlanetSnapshot>({
    controller: planet.controller ?? undefined,
    occupied: planet.occupied || undefined,
    redUnits: planet.loyalty.redUnits,
    buildings: [planet.mines, planet.factories, garrison.defences],
    damage: garrison.isDamaged ? [garrison.defenceDamage, garrison.militiaDamage] : undefined,
    aid: aid.red || aid.blue ? perFaction((faction) => aidSnapshot(aid[faction])) : undefined,
    project: project ? [project.serial, project.item.id, project.work] : undefined,
    queue: queue.length > 0 ? queue.map((build) => [build.serial, build.item.id]) : undefined,
    orbit: hasShips ? perFaction((faction) => presenceSnapshot(orbit[faction])) : undefined,
    battle: planet.battle?.snapshot(),
    seenAt: planet.seenAt ?? undefined,
  });
}

function aidSnapshot(aid: Aid | null): AidSnapshot | null {
  return aid && [aid.materials, aid.untilPercent, aid.serial];
}

function presenceSnapshot({ hasShips, since, fleets }: Presence): PresenceSnapshot | null {
  return hasShips ? [since, fleets.map((fleet) => fleet.id)] : null;
}

function fleetSnapshot({ id, faction, conquering, journey, ships }: Fleet): FleetSnapshot {
  return compact<FleetSnapshot>({
    id,
    faction,
    conquering: conquering || undefined,
    journey: journey
      ? [journey.from.x, journey.from.y, journey.to.id, journey.departedAt, journey.arrivesAt]
      : undefined,
    spotted: journey?.isSpotted ? true : undefined,
    ships: ships.map((ship) => [ship.id, ship.type.id, ship.endurance]),
  });
}
