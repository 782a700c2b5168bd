import type { Catalogue } from '../catalogue.js';
import { type Faction, perFaction } from '../faction.js';
import type {
  AidSnapshot,
  FleetSnapshot,
  GalaxySnapshot,
  PlanetSnapshot,
  PresenceSnapshot,
} from '../snapshots/snapshot.js';
import type { ViewedFleet, ViewedPlanet, ViewedWar } from './viewed-war.dto.js';

/** The state that a view shows. Its planets must be in the order of the map. */
export function snapshotOfView(view: ViewedWar, catalogue: Catalogue): GalaxySnapshot {
  const { fleets, bookkeeping } = view;
  const travelling = fleets.filter(({ journey }) => journey);
  return {
    cycle: view.cycle,
    outcome: null,
    shortage: perFaction((faction) => view.factions[faction].shortage),
    serials: { ...bookkeeping.idCounters, aid: 0 },
    planets: view.planets.map((planet) => planetSnapshot(planet, view, catalogue)),
    fleets: fleets.map((fleet) => fleetSnapshot(fleet, bookkeeping.spottedFleetIds)),
    travelling: idsInOrder(travelling, bookkeeping.dispatchOrder),
    // Only fog leaves a part of the state out. Sealed orders hide nothing but orders.
    knownTo: view.setup.visibility === 'fog' ? view.you : undefined,
  };
}

function planetSnapshot(planet: ViewedPlanet, view: ViewedWar, items: Catalogue): PlanetSnapshot {
  const { buildings, defences, militia, project, seenAt } = planet;
  const serialOf = (buildId: string) => Number(buildId.slice('b'.length));
  return {
    controller: planet.controller,
    occupied: planet.status === 'rebellion' || undefined,
    redUnits: planet.loyalty.redUnits,
    buildings: [buildings?.mine ?? 0, buildings?.factory ?? 0, buildings?.defence ?? 0],
    damage: [defences.maxEndurance - defences.endurance, militia.maxEndurance - militia.endurance],
    aid: perFaction((faction) => aidSnapshot(planet, faction, view)),
    project: project && [
      serialOf(project.id),
      project.item,
      Math.round(project.progress * items.item(project.item)!.materials),
    ],
    queue: planet.queue.map(({ id, item }) => [serialOf(id), item]),
    orbit: perFaction((faction) => presenceSnapshot(planet, faction, view)),
    battle: view.bookkeeping.battles.find(({ planetId }) => planetId === planet.id),
    seenAt: seenAt === view.cycle ? undefined : seenAt,
  };
}

function aidSnapshot(planet: ViewedPlanet, faction: Faction, view: ViewedWar): AidSnapshot | null {
  if (planet.aid[faction] === 0) return null;
  const aided = view.bookkeeping.aidOrder[faction];
  // Only the order of the serials counts. These are negative, so that all later aid is newer.
  const serial = aided.indexOf(planet.id) - aided.length;
  return [planet.aid[faction], planet.aidUntilPercent[faction], serial];
}

function presenceSnapshot(
  planet: ViewedPlanet,
  faction: Faction,
  { cycle, fleets, bookkeeping }: ViewedWar,
): PresenceSnapshot {
  const here = fleets.filter((fleet) => fleet.planetId === planet.id && fleet.faction === faction);
  // G33 asks only who came first, and not how long ago.
  const since = bookkeeping.arrivedFirst[faction].includes(planet.id) ? cycle - 1 : cycle;
  return [since, idsInOrder(here, planet.fleetIds)];
}

function fleetSnapshot(fleet: ViewedFleet, spottedIds: string[]): FleetSnapshot {
  const { id, faction, journey: way } = fleet;
  return {
    id,
    faction,
    conquering: fleet.conquering || undefined,
    journey: way && [way.from.x, way.from.y, way.toPlanetId, way.departedAt, way.arrivesAt],
    spotted: spottedIds.includes(id) || undefined,
    ships: fleet.ships.map((ship) => [ship.id, ship.type, ship.endurance]),
  };
}

/** A fleet that `order` lacks, such as a guess that a caller has added to the view, comes last. */
function idsInOrder(fleets: ViewedFleet[], order: string[]): string[] {
  const ids = new Set(fleets.map(({ id }) => id));
  return [...new Set([...order.filter((id) => ids.has(id)), ...ids])];
}
