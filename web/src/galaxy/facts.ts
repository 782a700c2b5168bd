import type { Faction, Fleet, Galaxy, Planet, Point, StarSystem } from '../api/types.js';
import type { Focus } from '../app/routes.js';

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

export const shipCount = (fleets: readonly Fleet[]): number =>
  fleets.reduce((sum, fleet) => sum + fleet.ships.length, 0);

export const owns = (side: Faction, planet: Planet): boolean =>
  planet.status === 'owned' && planet.controller === side;

/** Whose a planet is, in the words of the seat that looks at it. */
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

/** The system and the planet that an address names. One that names nothing shows the galaxy. */
export function placeOf(galaxy: Galaxy, focus: Focus): { system?: StarSystem; planet?: Planet } {
  if (focus.level === 'galaxy') return {};
  const planet = focus.level === 'planet' ? planetOf(galaxy, focus.id) : undefined;
  return { planet, system: galaxy.systems.find(({ id }) => id === (planet?.systemId ?? focus.id)) };
}

export const fleetName = ({ id }: Fleet): string => `Fleet ${id}`;

export function whereabouts(galaxy: Galaxy, { planetId, journey }: Fleet): string {
  const name = planetOf(galaxy, journey?.toPlanetId ?? planetId)?.name ?? '';
  return journey ? `bound for ${name}` : `at ${name}`;
}

export function playerName(players: Galaxy['players'], side: Faction): string {
  const player = players.find((each) => each.side === side);
  return player?.name ?? (player?.kind === 'computer' ? 'Computer' : 'Open seat');
}
