import { blockedQueues } from '../blocked-queues.js';
import { type Faction, type PerFaction, perFaction } from '../faction.js';
import type { Galaxy } from '../galaxy.js';
import type { Garrison } from '../garrison.js';
import { DEFAULT_UNTIL_PERCENT } from '../orders/aid.js';
import { type Outlook, outlookOf } from '../outlook.js';
import type { Planet, PlanetStatus } from '../planet.js';
import type { Objection } from '../refusals.js';
import type { Building } from '../rules.js';
import type { Observed } from '../visibility/observe.js';

interface ProjectView {
  id: string;
  item: string;
  /** From 0 to 1. */
  progress: number;
  /** Cycles of work to go. Null for a ship whose planet has no factory left. */
  cyclesLeft: number | null;
  /** By a shortage, or for want of a factory. */
  stalled: boolean;
}

/** The figures of all a planet's defences together, or of its militia. */
interface StrengthView {
  power: number;
  endurance: number;
  maxEndurance: number;
}

export interface PlanetView {
  id: string;
  name: string;
  systemId: string;
  x: number;
  y: number;
  size: number;
  deposits: number;
  capitalOf: Faction | null;
  status: PlanetStatus;
  /** The owner or the occupier. */
  controller: Faction | null;
  inBattle: boolean;
  /** `red` and `blue` are percentages. */
  loyalty: { red: number; blue: number; redUnits: number; totalUnits: number };
  aid: PerFaction<number>;
  aidUntilPercent: PerFaction<number>;
  outlook: Outlook | null;
  buildings: Record<Building, number>;
  /** What is neither built on nor spoken for by the project and the queue. */
  freeSlots: number;
  freeDeposits: number;
  defences: StrengthView;
  militia: StrengthView;
  project: ProjectView | null;
  queue: { id: string; item: string }[];
  /** Why the planet is idle although it has a queue. */
  queueBlockedBy: Objection | null;
  /** Red's fleets here and then blue's, each in order of arrival. */
  fleetIds: string[];
  /** Only under fog: the cycle in which the buildings, project, defences and militia were seen. */
  seenAt?: number;
}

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

function viewDefences(garrison: Garrison): StrengthView {
  return {
    power: garrison.defencePower,
    endurance: garrison.defenceEndurance,
    maxEndurance: garrison.maxDefenceEndurance,
  };
}

function viewMilitia(garrison: Garrison): StrengthView {
  return {
    power: garrison.militiaPower,
    endurance: garrison.militiaEndurance,
    maxEndurance: garrison.maxMilitiaEndurance,
  };
}

function viewProject(galaxy: Galaxy, planet: Planet): ProjectView | null {
  if (!planet.yard.project) return null;
  const { id, item, work, workLeft } = planet.yard.project;
  const cyclesLeft = planet.cyclesFor(item, workLeft);
  const owner = planet.owner!;
  const stalled = galaxy.knowsEconomyOf(owner) && (cyclesLeft === null || galaxy.shortage[owner]);
  return { id, item: item.id, progress: work / item.materials, cyclesLeft, stalled };
}
