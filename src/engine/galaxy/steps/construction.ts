import type { Build } from '../build.js';
import { isBuilding } from '../catalogue.js';
import type { GalaxyEvent } from '../events.js';
import { type Faction, FACTIONS } from '../faction.js';
import type { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import type { Planet } from '../planet.js';

/**
 * G11, G15: queues start, and then projects advance. No project finishes before every queue has had
 * its turn, so that the order of the planets decides nothing (G37).
 */
export function construction(galaxy: Galaxy, events: GalaxyEvent[]): void {
  if (galaxy.planets.some(isWaiting)) {
    for (const faction of FACTIONS) startQueues(galaxy, faction, events);
  }
  for (const planet of galaxy.planets) {
    const { project } = planet.yard;
    if (!project || galaxy.shortage[planet.owner!]) continue;
    project.work += planet.workOn(project.item);
    if (project.workLeft <= 0) events.push(complete(galaxy, planet, project));
  }
}

/** Whether the planet is idle, with an order at the head of its queue that it could work on. */
function isWaiting(planet: Planet): boolean {
  const { next } = planet.yard;
  return next !== undefined && planet.workOn(next.item) > 0;
}

function startQueues(galaxy: Galaxy, faction: Faction, events: GalaxyEvent[]): void {
  if (galaxy.shortage[faction]) return;
  const waiting = galaxy.planets.filter((planet) => planet.owner === faction && isWaiting(planet));
  if (waiting.length === 0) return;

  let { free } = galaxy.materials(faction);
  for (const planet of waiting.sort((a, b) => a.yard.next!.serial - b.yard.next!.serial)) {
    const { id: buildId, item } = planet.yard.next!;
    if (item.materials > free) continue;
    free -= item.materials;
    planet.yard.startNext();
    events.push({ type: 'build-started', faction, planetId: planet.id, buildId, item: item.id });
  }
}

function complete(galaxy: Galaxy, planet: Planet, { id: buildId, item }: Build): GalaxyEvent {
  planet.yard.project = null;
  let fleetId = null;
  if (isBuilding(item.id)) planet.erect(item.id);
  else fleetId = launch(galaxy, planet, item.id).id;
  return {
    type: 'build-completed',
    faction: planet.owner!,
    planetId: planet.id,
    buildId,
    item: item.id,
    fleetId,
    idle: planet.yard.isEmpty,
  };
}

/** G25, G28: a new ship joins the fleet that has been at the planet longest, or forms one. */
function launch(galaxy: Galaxy, planet: Planet, typeId: string): Fleet {
  const faction = planet.owner!;
  const type = galaxy.catalogue.ship(typeId)!;
  const ships = [{ id: galaxy.serials.nextShipId(), type, endurance: type.endurance }];
  const [senior] = planet.orbit[faction].fleets;
  senior?.add(ships);
  return senior ?? galaxy.fleets.form(faction, ships, planet, galaxy.cycle);
}
