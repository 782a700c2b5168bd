import type { Build } from '../build.js';
import { isBuilding } from '../catalogue.js';
import type { GalaxyEvent } from '../events.js';
import type { Fleet } from '../fleet.js';
import type { Galaxy } from '../galaxy.js';
import { countMaterials } from '../materials.js';
import type { Planet } from '../planet.js';

/**
 * G11, G15: queues start, and then projects advance. No project finishes before every queue has had
 * its turn, so that the order of the planets decides nothing (G37).
 */
export function construction(galaxy: Galaxy, events: GalaxyEvent[]): void {
  if (galaxy.planets.some(isWaiting)) startQueues(galaxy, events);
  const { shortage } = galaxy;
  const isAnyShort = shortage.red || shortage.blue;
  for (const planet of galaxy.planets) {
    const { project } = planet.yard;
    if (!project || (isAnyShort && shortage[planet.owner!])) continue;
    project.work += planet.workOn(project.item);
    if (project.workLeft <= 0) events.push(complete(galaxy, planet, project));
  }
}

/** Whether the planet is idle, with an order at the head of its queue that it could work on. */
function isWaiting(planet: Planet): boolean {
  const { next } = planet.yard;
  return next !== undefined && planet.workOn(next.item) > 0;
}

/** G37: the oldest order has the first claim on its faction's free materials. */
function startQueues(galaxy: Galaxy, events: GalaxyEvent[]): void {
  const materials = countMaterials(galaxy);
  const canStart = (planet: Planet) =>
    isWaiting(planet) &&
    planet.yard.next!.item.materials <= materials[planet.owner!].free &&
    !galaxy.shortage[planet.owner!];

  const candidates = galaxy.planets.filter(canStart);
  for (const planet of candidates.sort((a, b) => a.yard.next!.serial - b.yard.next!.serial)) {
    if (!canStart(planet)) continue;
    const faction = planet.owner!;
    const { id: buildId, item } = planet.yard.next!;
    materials[faction].free -= item.materials;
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
  const id = galaxy.serials.nextShipId(galaxy.indexOf(planet), galaxy.cycle);
  const ship = { id, type, endurance: type.endurance };
  const [oldest] = planet.orbit[faction].fleets;
  const fleet = oldest ?? galaxy.fleets.form(faction, ship, planet, galaxy.cycle);
  fleet.add([ship]);
  return fleet;
}
