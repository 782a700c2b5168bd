import { blockedQueues } from '../blocked-queues.js';
import type { Planet as PlanetView, Project, Strength } from '../dto/planet.dto.js';
import { perFaction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Garrison } from '../garrison.js';
import { DEFAULT_UNTIL_PERCENT } from '../orders/aid.js';
import { outlookOf } from '../outlook.js';
import type { Planet } from '../planet.js';
import type { Objection } from '../refusals.js';
import type { Observed } from '../visibility/observe.js';

export function viewPlanet(galaxy: Observed, planetId: string): PlanetView {
  const planet = galaxy.planet(planetId);
  const { loyalty, garrison, orbit } = planet;
  return {
    id: planet.id,
    name: planet.name,
    systemId: planet.systemId,
    x: planet.x,
    y: planet.y,
    size: planet.size,
    deposits: planet.deposits,
    capitalOf: planet.capitalOf,
    status: planet.status,
    controller: planet.controller,
    inBattle: planet.inBattle,
    loyalty: {
      red: loyalty.percentOf('red'),
      blue: loyalty.percentOf('blue'),
      redUnits: loyalty.redUnits,
      totalUnits: loyalty.totalUnits,
    },
    aid: perFaction((faction) => planet.aidFrom(faction)),
    aidPercent: perFaction((faction) => planet.aidPercent(faction)),
    aidUnits: perFaction((faction) => planet.aidUnits(faction)),
    aidUntilPercent: perFaction((f) => planet.aid[f]?.untilPercent ?? DEFAULT_UNTIL_PERCENT),
    outlook: outlookOf(galaxy, planet),
    buildings: { mine: planet.mines, factory: planet.factories, defence: garrison.defences },
    freeSlots: planet.freeSlots,
    freeDeposits: planet.freeDeposits,
    defences: viewDefences(garrison),
    militia: viewMilitia(garrison),
    project: viewProject(galaxy, planet),
    queue: planet.yard.queue.map(({ id, item }) => ({ id, item: item.id })),
    queueBlockedBy: planet.yard.next ? blockOf(galaxy, planet) : null,
    fleetIds: [...orbit.red.fleets, ...orbit.blue.fleets].map((fleet) => fleet.id),
    ...(galaxy.visibility === 'fog' && { seenAt: planet.seenAt ?? galaxy.cycle }),
  };
}

function blockOf(galaxy: Galaxy, planet: Planet): Objection | null {
  return blockedQueues(galaxy).find((blocked) => blocked.planet === planet)?.objection ?? null;
}

function viewDefences(garrison: Garrison): Strength {
  return {
    power: garrison.defencePower,
    endurance: garrison.defenceEndurance,
    maxEndurance: garrison.maxDefenceEndurance,
  };
}

function viewMilitia(garrison: Garrison): Strength {
  return {
    power: garrison.militiaPower,
    endurance: garrison.militiaEndurance,
    maxEndurance: garrison.maxMilitiaEndurance,
  };
}

function viewProject(galaxy: Galaxy, planet: Planet): Project | null {
  if (!planet.yard.project) return null;
  const { id, item, work, workLeft } = planet.yard.project;
  const cyclesLeft = planet.cyclesFor(item, workLeft);
  const owner = planet.owner!;
  const stalled = galaxy.knowsEconomyOf(owner) && (cyclesLeft === null || galaxy.shortage[owner]);
  return { id, item: item.id, progress: work / item.materials, cyclesLeft, stalled };
}
