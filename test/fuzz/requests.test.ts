import { Random } from '../../src/engine/random.js';
import { relaunch } from '../faults/support.js';
import { register } from '../support/client.js';
import { operations } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { compose } from './compose.js';
import { crowdedMap } from './maps.js';
import { Memory } from './memory.js';
import { Probe } from './probe.js';
import { blame, report, rounds, SEED, TIMEOUT_MS } from './run.js';

const server = useServer({ MAX_RUNNING_GALAXIES: 100_000, MAX_BOARDS: 100_000 });
const random = new Random(SEED, 'requests');
const memory = new Memory(random);
const probe = new Probe(server);
const succeeded = new Set();
let players;

/** Reads a game again, and gives its view: `undefined` once it is deleted. */
async function refresh(game) {
  const { ok, body, headers, status } = await game.player.get(game.url);
  expect([200, 404]).toContain(status);
  Object.assign(game, { view: ok ? body : undefined, etag: headers.etag });
  return game.view;
}

async function adopt(player, url) {
  const game = { player, url, id: url.split('/').at(-1) };
  memory.games.push(game);
  await refresh(game);
  // A clock left at its default speed would change the game between two requests.
  if (game.view?.clock?.secondsPerCycle < 80_000) {
    await player.patch(url, { secondsPerCycle: 80_000 });
    await refresh(game);
  }
}

/** Keeps up a supply of games that have something going on. */
async function stock() {
  const [player, seed] = [random.pick(players), random.below(100)];
  const opponent = { kind: random.pick(['computer', 'player']) };
  const war = { seed, map: crowdedMap(), clock: { mode: 'lockstep' } };
  for (const [kind, body] of [
    ['maze-games', { seed, startScreen: random.between(1, 6) }],
    ['galaxies', war],
    ['galaxies', { ...war, opponent, clock: { mode: 'realtime', secondsPerCycle: 80_000 } }],
  ]) {
    await adopt(player, (await player.create(`/v1/${kind}`, body)).url);
  }
}

async function learn({ operationId }, player, { body, headers }) {
  succeeded.add(operationId);
  memory.note('cursor', body.nextCursor);
  memory.note('etag', headers.etag);
  if (operationId.startsWith('export')) memory.note('save', body);
  if (operationId === 'replaceToken') player.token = body.token;
  const { location = '' } = headers;
  if (location.startsWith('/v1/boards')) memory.note('boardId', body.id);
  if (/^\/v1\/(maze-games|galaxies)/.test(location)) await adopt(player, location);
}

async function attempt(operation, game, player, request) {
  const headers = { Authorization: `Bearer ${player.token}`, ...request.headers };
  const answer = await probe.send({ ...request, headers });
  if (answer.status < 300) await learn(operation, player, answer);
  if (request.method === 'GET' || !request.url.includes(game.id)) return;
  const before = game.view;
  await refresh(game);
  if (answer.status >= 400) expect(game.view).toEqual(before);
  else for (const twin of memory.games) if (twin.id === game.id) await refresh(twin);
}

it(
  `answers valid and mangled requests within the document, and a 4xx changes nothing (seed ${SEED})`,
  async () => {
    players = [await register(server), await register(server)];
    for (const round of rounds(25 * operations.length, 0.6)) {
      if (round % 100 === 0) await stock();
      const operation = operations[round % operations.length];
      const game = memory.pickGame(operation.path);
      const isOwn = random.chance(operation.path.endsWith('/join') ? 10 : 95);
      const player = players.find((other) => (other === game.player) === isOwn);
      const request = compose(random, operation, memory, game, random.chance(50));
      const sent = { ...request, payload: String(request.payload) };
      await attempt(operation, game, player, request).catch(blame(round, sent));
    }
    report('Requests', probe.statuses);
    const missed = operations
      .map(({ operationId }) => operationId)
      .filter((id) => !succeeded.has(id));
    report('Never succeeded', missed);
    // A fuzzer that is always turned away at the door would prove nothing.
    expect(missed.length).toBeLessThan(operations.length / 6);
  },
  TIMEOUT_MS,
);

it(
  'leaves games that load from disk as they were served, and whose exports import',
  async () => {
    const live = memory.games.filter(({ view }) => view).slice(-40);
    await relaunch(server);
    for (const game of live) {
      const { player, url, id, view } = game;
      // Downtime puts deadlines off.
      expect(await refresh(game)).toEqual({ ...view, clock: view.clock && expect.anything() });
      await player.create(url.replace(id, 'import'), await player.ok('GET', `${url}/export`));
    }
  },
  TIMEOUT_MS,
);
