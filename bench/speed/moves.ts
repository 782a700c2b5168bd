import { Random } from '../../src/engine/random.js';
import { joinMatch } from './peer/player.js';
import type { MazeGame, MovesResult } from './support/api.js';
import { Connection, register } from './support/connection.js';
import { median, throughput, times, type Worker } from './support/measure.js';
import { newFolder, startNode, startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

export const GAMES = 64;
const ROUNDS = 3;
export const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left', pass: 'pass' };

/** Steps to and fro on the first screen of `classic`, so every request is a saved move. */
export async function pacer(url: string): Promise<Worker> {
  const player = await register(url);
  const { id, legalMoves } = await player.post<MazeGame>('/v1/maze-games');
  const bodies = [legalMoves[0]!, OPPOSITE[legalMoves[0]!]].map((move) => JSON.stringify({ move }));
  let moves = 0;
  return {
    async move() {
      const response = await player.send('POST', `/v1/maze-games/${id}/moves`, bodies[moves++ % 2]);
      if (!response.includes(`"moveCount":${moves},`)) throw new Error('the move was not played');
    },
    close: () => player.close(),
  };
}

/** Wanders among four `pack` ghosts. The time for a new game after each loss is included. */
export async function wanderer(url: string, seed: number): Promise<Worker> {
  const player = await register(url);
  const random = new Random(seed);
  let game: MazeGame | undefined;
  return {
    async move() {
      if (game?.status !== 'playing') {
        game = await player.post<MazeGame>('/v1/maze-games', {
          startScreen: 5,
          seed: random.below(1e9),
        });
      }
      const move = random.pick(game.legalMoves);
      ({ game } = await player.post<MovesResult>(`/v1/maze-games/${game.id}/moves`, { move }));
    },
    close: () => player.close(),
  };
}

function idler(url: string): Promise<Worker> {
  const connection = new Connection(url);
  const move = () => connection.send('POST', '/', '{"move":"left"}');
  return Promise.resolve({ move, close: () => connection.close() });
}

export const movesPerSecond = (urls: string[], worker: typeof wanderer = pacer): Promise<number> =>
  throughput(times(GAMES, (index) => worker(urls[index % urls.length]!, index)));

const peer = (...args: string[]) =>
  startNode(['bench/speed/peer/server.js', ...args], { NODE_ENV: 'production' });

export const CONTENDERS = {
  starmaze: () => using([startStarmaze()], movesPerSecond),
  inMemory: () => using([peer()], (urls) => movesPerSecond(urls, joinMatch)),
  flatFile: () => using([peer(newFolder())], (urls) => movesPerSecond(urls, joinMatch)),
  emptyNest: () =>
    using([startNode(['--import=tsx', 'bench/speed/peer/empty-nest.ts'])], (urls) =>
      movesPerSecond(urls, idler),
    ),
  ghosts: () => using([startStarmaze()], (urls) => movesPerSecond(urls, wanderer)),
};

export async function moves(): Promise<void> {
  heading(`Single maze moves, ${GAMES} games at once (median of ${ROUNDS} rounds, taken in turn)`);
  const samples: { name: string; rate: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(CONTENDERS)) samples.push({ name, rate: await run() });
  }
  const rateOf = (name: keyof typeof CONTENDERS) =>
    median(samples.filter((sample) => sample.name === name).map(({ rate }) => rate));

  const ours = rateOf('starmaze');
  figure('Starmaze, no ghosts, every move synced', ours, 'moves/s');
  figure('Starmaze, four pack ghosts', rateOf('ghosts'), 'moves/s');
  figure('boardgame.io, in memory', rateOf('inMemory'), 'moves/s');
  figure('boardgame.io, FlatFile', rateOf('flatFile'), 'moves/s');
  figure('a Nest route that does nothing', rateOf('emptyNest'), 'calls/s');
  figure('Starmaze against in memory', ours / rateOf('inMemory'), '×', { atLeast: 1 });
  figure('Starmaze against FlatFile', ours / rateOf('flatFile'), '×', { atLeast: 3 });
  figure('Starmaze as a share of the empty route', (100 * ours) / rateOf('emptyNest'), '%');
}
