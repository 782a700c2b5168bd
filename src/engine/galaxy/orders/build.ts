import { Build } from '../build.js';
import { isBuilding } from '../catalogue.js';
import type { Faction } from '../faction.js';
import { lackOfMaterials } from '../materials.js';
import type { Planet } from '../planet.js';
import { type Objection, refuse } from '../refusals.js';
import type { Item } from '../rules.js';
import { MAX_QUEUED_BUILDS } from '../yard.js';
import { notOwned, refuseIf } from './checks.js';
import type { OrderContext, OrderOf, OrderResult } from './order.js';

/** G9, G12 to G15. An order that may wait still starts at once, if it can and nothing is ahead of it. */
export function build({ galaxy, faction }: OrderContext, order: OrderOf<'build'>): OrderResult {
  const planet = galaxy.planet(order.planetId);
  const item =
    galaxy.catalogue.item(order.item) ??
    refuse('unknown-item', `"${order.item}" is not mine, factory, defence or a ship type.`);
  const cannotStart = objectionToStarting(planet, faction, item, galaxy.materials(faction).free);
  const waits = order.queue && (cannotStart !== null || !planet.yard.isEmpty);
  refuseIf(waits ? objectionToQueueing(planet, faction, item) : cannotStart);

  const ordered = new Build(galaxy.serials.nextBuild(faction), item);
  if (waits) planet.yard.queue.push(ordered);
  else planet.yard.project = ordered;
  return { buildId: ordered.id };
}

export function objectionToStarting(
  planet: Planet,
  faction: Faction,
  item: Item,
  freeMaterials: number,
): Objection | null {
  return (
    notOwned(planet, faction) ??
    noPlaceFor(item, planet, planet.factories) ??
    busy(planet) ??
    lackOfMaterials(`The ${item.id}`, item.materials, freeMaterials)
  );
}

/** A ship may wait for a factory that has been ordered ahead of it. */
export function objectionToQueueing(
  planet: Planet,
  faction: Faction,
  item: Item,
): Objection | null {
  return (
    notOwned(planet, faction) ??
    noPlaceFor(item, planet, planet.factories + planet.yard.planned('factory')) ??
    queueFull(planet)
  );
}

function noPlaceFor(item: Item, planet: Planet, factories: number): Objection | null {
  const { name, size, deposits } = planet;
  if (!isBuilding(item.id)) {
    if (factories > 0) return null;
    return { code: 'factory-required', detail: `Ships need a factory; build one on ${name}.` };
  }
  if (planet.freeSlots <= 0) {
    const detail = `All ${size} slots of ${name} are built on or spoken for; demolish or cancel something.`;
    return { code: 'no-free-slot', detail };
  }
  if (item.id === 'mine' && planet.freeDeposits <= 0) {
    const detail = `Every deposit of ${name} is mined or spoken for; it has ${deposits}.`;
    return { code: 'no-free-deposit', detail };
  }
  return null;
}

function busy({ name, yard: { project } }: Planet): Objection | null {
  if (!project) return null;
  const detail = `${name} is busy with its ${project.item.id}; queue this order, or cancel ${project.id}.`;
  return { code: 'planet-busy', detail };
}

function queueFull({ name, yard }: Planet): Objection | null {
  if (yard.queue.length < MAX_QUEUED_BUILDS) return null;
  const detail = `${name} has ${MAX_QUEUED_BUILDS} builds queued, which is the most it can have.`;
  return { code: 'limit-reached', detail };
}
