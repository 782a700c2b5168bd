import type {
  Faction,
  Fleet,
  Galaxy,
  Planet,
  Point,
  StarSystem,
  TimelinePoint,
} from '../api/types.js';
import type { Focus } from '../app/routes.js';
import { isolated } from '../ui/words.js';
import { figure } from '../ui/words.js';

export const enemyOf = (side: Faction): Faction => (side === 'red' ? 'blue' : 'red');

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function nearest<T extends Point>(places: readonly T[], to: Point): T | undefined {
  return places.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

export const planetOf = (galaxy: Galaxy, id: string | null | undefined): Planet | undefined =>
  galaxy.planets.find((planet) => planet.id === id);

export const planetsIn = (galaxy: Galaxy, system: StarSystem): Planet[] =>
  galaxy.planets.filter((planet) => planet.systemId === system.id);

export const fleetsOf = (galaxy: Galaxy, side: Faction): Fleet[] =>
  galaxy.fleets.filter((fleet) => fleet.faction === side);

export const fleetsAt = (galaxy: Galaxy, planet: Planet, side: Faction): Fleet[] =>
  fleetsOf(galaxy, side).filter((fleet) => fleet.planetId === planet.id);

/** The planet that a fleet is at or bound for, whose panel lists it. */
export const planetIdOfFleet = ({ planetId, journey }: Fleet): string =>
  journey?.toPlanetId ?? planetId ?? '';

export const shipCount = (fleets: readonly Fleet[]): number =>
  fleets.reduce((sum, fleet) => sum + fleet.ships.length, 0);

export const owns = (side: Faction, planet: Planet): boolean =>
  planet.status === 'owned' && planet.controller === side;

/** A side's figures in this state, as the timeline gives them for the past. */
export function totalsOf({ factions, planets }: Galaxy, side: Faction): TimelinePoint[Faction] {
  const { output, usedBy } = factions[side].materials;
  const owned = planets.filter((planet) => owns(side, planet));
  return { output, planets: owned.length, fleetMaterials: usedBy.ships };
}

/** Says who holds a planet, from the point of view of the faction `you`. */
export function standingOf({ status, controller }: Planet, you: Faction): string {
  if (status === 'neutral') return 'Neutral';
  if (status === 'rebellion') return controller === you ? 'You occupy' : 'Enemy occupies';
  return controller === you ? 'Yours' : 'Enemy';
}

export function shipsByType(ships: Fleet['ships']): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { type } of ships) counts[type] = (counts[type] ?? 0) + 1;
  return counts;
}

/** Finds the system and planet that the URL names. An unknown id falls back to the whole galaxy. */
export function placeOf(galaxy: Galaxy, focus: Focus): { system?: StarSystem; planet?: Planet } {
  if (focus.level === 'galaxy') return {};
  const planet = focus.level === 'planet' ? planetOf(galaxy, focus.id) : undefined;
  return { planet, system: galaxy.systems.find(({ id }) => id === (planet?.systemId ?? focus.id)) };
}

export const fleetName = ({ id }: Fleet): string => `Fleet ${id}`;

export function whereabouts(galaxy: Galaxy, fleet: Fleet): string {
  const name = planetOf(galaxy, planetIdOfFleet(fleet))?.name ?? '';
  return fleet.journey ? `bound for ${name}` : `at ${name}`;
}

export function playerName(players: Galaxy['players'], side: Faction): string {
  const player = players.find((each) => each.side === side);
  return isolated(player?.name ?? (player?.kind === 'computer' ? 'Computer' : 'Open seat'));
}

/** The player's free materials, together with the aid that they already send to this planet. */
export const mostAidFor = ({ factions, you }: Galaxy, planet: Planet): number =>
  Math.max(0, factions[you].materials.free) + planet.aid[you];

/** The least aid from the player that moves as much loyalty here as the enemy's does now. */
export const aidToMatch = ({ aidUnits, aidPercent }: Planet, you: Faction): number =>
  Math.ceil((100 * aidUnits[enemyOf(you)]) / aidPercent[you]);

/** A side's aid to the planet, with what it counts as if that is less. */
export function aidText({ aid, aidUnits }: Planet, side: Faction): string {
  const sent = figure(aid[side]);
  return aidUnits[side] < aid[side] ? `${sent}, which counts as ${figure(aidUnits[side])}` : sent;
}

/** The planet that the fleet occupies with no other fleet's help, if there is one. */
export function heldOnlyBy(galaxy: Galaxy, fleet: Fleet): Planet | undefined {
  const planet = planetOf(galaxy, fleet.planetId);
  if (planet?.status !== 'rebellion' || planet.controller !== fleet.faction) return undefined;
  return fleetsAt(galaxy, planet, fleet.faction).length === 1 ? planet : undefined;
}

/** Whether the galaxy is played in turns, and this side is waiting for the next one. */
export const hasEndedTurn = ({ clock, cycle }: Galaxy, side: Faction): boolean =>
  clock.cyclesPerTurn !== undefined && (clock.readyUntil?.[side] ?? 0) > cycle;

/** When a side loses on time, or undefined while its clock does not run. */
export function deadlineOf({ clock, cycle }: Galaxy, side: Faction): string | undefined {
  const { readyUntil, forfeitAt, msLeft, msLeftAt } = clock;
  if (!readyUntil || readyUntil[side] > cycle) return undefined;
  // In turns both clocks may run, and `forfeitAt` is only the earlier of the two deadlines.
  return msLeft && msLeftAt
    ? new Date(Date.parse(msLeftAt) + msLeft[side]).toISOString()
    : forfeitAt;
}
