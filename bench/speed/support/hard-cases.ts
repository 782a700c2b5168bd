import { LOCKSTEP, type Galaxy, type MazeGame } from './api.js';
import type { Connection } from './connection.js';
import { times } from './measure.js';

export const LARGEST = { systems: 8, planetsPerSystem: { min: 10, max: 10 } };

/**
 * A galaxy with the most ships that a map may have, each in a fleet of its own.
 * @param fight whether the two sides start at one planet, and so destroy each other
 */
export function crowdedGalaxy(fight: boolean): object {
  const fleets = (faction: string) => times(2500, () => ({ faction, ships: { dart: 1 } }));
  const system = (faction: string, x: number) => ({
    id: faction,
    x,
    y: 0,
    planets: times(3, (index) => ({
      ...{ id: `${faction}${index}`, x, y: 10 * index, size: 20, deposits: 5 },
      ...(index === 0 && { capitalOf: faction, fleets: fight ? [] : fleets(faction) }),
      ...(index === 1 && fight && x === 0 && { fleets: [...fleets('red'), ...fleets('blue')] }),
    })),
  });
  const map = { systems: [system('red', 0), system('blue', 1000)] };
  return { map, maxCycles: 100_000, clock: LOCKSTEP, opponent: { kind: 'player' } };
}

/** Starts a galaxy against a second person who is always ready, and runs it. */
export async function runGalaxy(
  [red, blue]: [Connection, Connection],
  settings: object,
  cycles: number,
): Promise<string> {
  const { id, inviteCode } = await red.post<Galaxy>('/v1/galaxies', settings);
  const path = `/v1/galaxies/${id}`;
  await blue.post(`${path}/join`, { inviteCode });
  for (let done = 0; done < cycles; done += 1000) {
    const untilCycle = Math.min(cycles, done + 1000);
    for (const seat of [blue, red])
      await seat.send('POST', `${path}/advance`, JSON.stringify({ untilCycle }));
  }
  return path;
}

/** @returns a function that starts a game on the largest board, against four `pack` ghosts */
export async function largestMazes(player: Connection): Promise<() => Promise<MazeGame>> {
  const recipe = { seed: 1, size: 128, screens: 5 };
  const { id: boardId } = await player.post<{ id: string }>('/v1/boards/generate', recipe);
  return () => player.post<MazeGame>('/v1/maze-games', { boardId, startScreen: 5, seed: 1 });
}
