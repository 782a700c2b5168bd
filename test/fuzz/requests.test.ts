import { Random } from '../../src/engine/random.js';
import { relaunch } from '../faults/support.js';
import { register } from '../support/client.js';
import { operations } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { compose } from './compose.js';
import { crowdedMap } from './maps.js';
import { Memory } from './memory.js';
import { Probe } from './probe.js';
import { withReproduction, report, rounds, SEED, TIMEOUT_MS } from './run.js';

const server = useServer({
  MAX_GAMES: 1e9,
  MAX_RUNNING_GALAXIES: 1e9,
  MAX_BOARDS: 1e9,
  MAX_TOURNAMENTS: 1e9,
});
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

async function track(player, url) {
  const game = { player, url, id: url.split('/').at(-1) };
  memory.games.push(game);
  await refresh(game);
  // A clock left at its default speed would change the game between two requests.
  if (game.view?.clock?.secondsPerCycle < 80_000) {
    await player.patch(url, { secondsPerCycle: 80_000 });
    await refresh(game);
  }
}

/** Creates fresh games in which most orders are legal. */
async function addGames() {
  const [player, seed] = [random.pick(players), random.below(100)];
  const opponent = { kind: random.pick(['computer', 'player']) };
  const war = { seed, map: crowdedMap(), clock: { mode: 'lockstep' } };
  for (const [kind, body] of [
    ['maze-games', { seed, startScreen: random.between(1, 6) }],
    ['galaxies', war],
    ['galaxies', { ...war, opponent, clock: { mode: 'realtime', secondsPerCycle: 80_000 } }],
  ]) {
    await track(player, (await player.create(`/v1/${kind}`, body)).url);
  }
  for (const game of ['maze', 'galaxy']) await addTournament(player, game);
}

/** Creates a tournament in which its organiser plays, and one more name is still to be claimed. */
async function addTournament(player, game) {
  const request = { game, secret: 'fuzz', roster: ['Ada', 'Bob'], turnTimeoutSeconds: 80_000 };
  const { url, entries } = await player.create('/v1/tournaments', request);
  await player.create(`${url}/entries`, { inviteCode: entries[0].inviteCode });
  await player.ok('POST', `${url}/start`);
  memory.note('gameId', (await player.ok('POST', `${url}/turns`)).underWay[0]);
  await track(player, url);
}

async function learn({ operationId }, player, { body, headers }) {
  succeeded.add(operationId);
  memory.note('cursor', body.nextCursor);
  memory.note('etag', headers.etag);
  if (operationId.startsWith('export')) memory.note('save', body);
  if (operationId === 'replaceToken') player.token = body.token;
  const { location = '' } = headers;
  if (location.startsWith('/v1/boards')) memory.note('boardId', body.id);
  if (/^\/v1\/(maze-games|galaxies)/.test(location)) await track(player, location);
}

async function attempt(operation, game, player, request) {
  const headers = { Authorization: `Bearer ${player.token}`, ...request.headers };
  const response = await probe.send({ ...request, headers });
  if (response.status < 300) await learn(operation, player, response);
  if (request.method === 'GET' || !request.url.includes(game.id)) return;
  const before = game.view;
  await refresh(game);
  if (response.status >= 400) expect(game.view).toEqual(before);
  else for (const twin of memory.games) if (twin.id === game.id) await refresh(twin);
}

it(
  `responds to valid and mangled requests within the document, and a 4xx changes nothing (seed ${SEED})`,
  async () => {
    players = [await register(server), await register(server)];
    for (const round of rounds(25 * operations.length, 0.6)) {
      if (round % 100 === 0) await addGames();
      const operation = operations[round % operations.length];
      const game = memory.pickGame(operation.path);
      const isOwn = random.chance(/\/(join|entries)$/.test(operation.path) ? 10 : 95);
      const player = players.find((other) => (other === game.player) === isOwn);
      const request = compose(random, operation, memory, game, random.chance(50));
      const sent = { ...request, payload: String(request.payload) };
      await attempt(operation, game, player, request).catch(withReproduction(round, sent));
    }
    report('Requests', probe.statuses);
    const missed = operations
      .map(({ operationId }) => operationId)
      .filter((id) => !succeeded.has(id));
    report('Never succeeded', missed);
    // A fuzzer whose requests are nearly all refused would prove nothing.
    expect(missed.length).toBeLessThan(operations.length / 6);
  },
  TIMEOUT_MS,
);

it(
  'leaves games that load from disk as they were served, and whose exports import',
  async () => {
    const live = memory.games.filter(({ view }) => view && !view.entries).slice(-40);
    await relaunch(server);
    for (const game of live) {
      const { view } = game;
      // Deadlines move by the time that the server was down.
      expect(await refresh(game)).toEqual({ ...view, clock: view.clock && expect.anything() });
    }
    for (const { player, url, id } of live) {
      const { body } = await player.get(`${url}/export`);
      // A duel with secrets can be exported only once it has ended.
      if (body.code === 'locked-until-end') await player.ok('POST', `${url}/resign`);
      await player.create(url.replace(id, 'import'), await player.ok('GET', `${url}/export`));
    }
  },
  TIMEOUT_MS,
);
