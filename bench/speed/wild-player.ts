import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { LOCKSTEP, type Galaxy, type MazeGame } from './support/api.js';
import { register, type Connection } from './support/connection.js';
import { crowdedGalaxy, LARGEST, largestMazes, runGalaxy } from './support/hard-cases.js';
import { times } from './support/measure.js';

export const CONNECTIONS = 32;

/** What one connection of the wild player does, from when it opens until it is closed. */
type Behaviour = (socket: Socket, index: number) => void;

const PASSES = JSON.stringify({ moves: times(256, () => 'pass') });

function requestsOf({ token }: Connection) {
  return (
    method: string,
    path: string,
    body = '',
    headers: Record<string, string | number> = {},
  ) => {
    const all = {
      Host: 'localhost',
      Authorization: `Bearer ${token}`,
      'Content-Length': Buffer.byteLength(body),
      ...headers,
    };
    const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    return `${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
  };
}

/** Sends a request many times without waiting, and throws the responses away. */
const flood = (socket: Socket, request: string, count = 400) =>
  socket.resume().write(request.repeat(count));

/** The worst that one player has been found able to do within the limits, by name. */
export async function behaviours(url: string): Promise<Record<string, Behaviour>> {
  const [player, partner] = [await register(url), await register(url)];
  const request = requestsOf(player);
  const pathOf = ({ id }: MazeGame) => `/v1/maze-games/${id}`;

  const newMaze = await largestMazes(player);
  const mazes: MazeGame[] = [];
  while (mazes.length < CONNECTIONS) mazes.push(await newMaze());
  // With random ghosts the player lives through all the moves, so that the response is the largest.
  const calm = { boardId: mazes[0]!.boardId, startScreen: 5, ghostStrategy: 'random', seed: 1 };
  const played = await player.post<MazeGame>('/v1/maze-games', calm);
  const withFrames = request('POST', `${pathOf(played)}/moves?frames=true`, PASSES, {
    'Idempotency-Key': 'frames',
  });
  await player.send('POST', `${pathOf(played)}/moves`, PASSES);
  const watched = request(
    'GET',
    `${pathOf(played)}/turns?frames=true&limit=500&watchKey=${played.watchKey}`,
  );

  const hard = {
    ...LARGEST,
    seed: 1,
    clock: LOCKSTEP,
    opponent: { kind: 'computer', level: 'hard' },
  };
  const war = `/v1/galaxies/${(await player.post<Galaxy>('/v1/galaxies', hard)).id}`;
  const ruins = await runGalaxy([player, partner], crowdedGalaxy(true), 300);
  const crowded = await runGalaxy([player, partner], crowdedGalaxy(false), 2000);
  const save = JSON.parse(String(await player.send('GET', `${crowded}/export`))) as object;
  const endless = JSON.stringify({ ...save, at: 100_000 });
  const upload = request('POST', '/v1/galaxies/import', '', { 'Content-Length': 32 * 2 ** 20 });
  const longPoll = request('GET', `${war}/reports?type=game.ended&waitSeconds=30`);
  for (const connection of [player, partner]) connection.close();

  return {
    'lists of 256 moves on 128 × 128 with four pack ghosts': (socket, index) =>
      flood(socket, request('POST', `${pathOf(mazes[index]!)}/moves`, PASSES), 10),
    'dry runs of 1,000 cycles': (socket) =>
      flood(socket, request('POST', `${war}/orders`, '{"orders":[],"advance":1000,"dryRun":true}')),
    '21 MB responses that are never read': (socket, index) =>
      socket.pause().write(index % 2 ? withFrames : watched),
    '21 MB responses that are read': (socket, index) =>
      flood(socket, index % 2 ? withFrames : watched),
    'forks of a map of 5,000 fleets': (socket) => flood(socket, request('POST', `${ruins}/fork`)),
    'forks and reads of a war of 5,000 ships': (socket, index) =>
      flood(socket, index % 2 ? request('POST', `${crowded}/fork`) : request('GET', crowded)),
    'new galaxies of 5,000 fleets': (socket) =>
      flood(socket, request('POST', '/v1/galaxies', JSON.stringify(crowdedGalaxy(false))), 20),
    'imports and streams behind a long poll': (socket) =>
      socket.resume().write(longPoll + request('GET', `${war}/stream`).repeat(200) + upload),
    'uploads that never end': (socket) => socket.resume().write(`${upload}{`),
    'saves that claim 100,000 cycles': (socket) =>
      flood(socket, request('POST', '/v1/galaxies/import', endless), 3),
  };
}

/** Keeps up a behaviour on all connections while `work` runs, and then hangs up. */
export async function during<T>(
  url: string,
  behaviour: Behaviour,
  work: () => Promise<T>,
): Promise<T> {
  const { hostname, port } = new URL(url);
  // Responses are read into one buffer, so that this process has time for the bystander's.
  const onread = { buffer: Buffer.alloc(2 ** 18), callback: () => true };
  const sockets = times(CONNECTIONS, () =>
    connect({ port: Number(port), host: hostname, onread }).on('error', () => undefined),
  );
  sockets.forEach(behaviour);
  await setTimeout(1000);
  return work().finally(() => sockets.forEach((socket) => socket.destroy()));
}
