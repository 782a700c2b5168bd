import { once } from 'node:events';
import { request } from 'node:http';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { expectProblem, LOCKSTEP, MEMORY_CAP, MIB, postText, tally, times } from './support.js';

const server = useServer(MEMORY_CAP);
let ada, maze, war;
beforeAll(async () => {
  ada = await register(server);
  maze = await ada.create('/v1/maze-games');
  war = await ada.create('/v1/galaxies', LOCKSTEP);
});

const BOARD = '3\n###\n# *\n###\n';

function mapWith(fleets) {
  const system = (capitalOf, x) => ({
    id: capitalOf,
    x,
    y: 0,
    planets: times(3, (i) => ({
      ...{ id: `${capitalOf}${i}`, x, y: 10 * i, size: 20, deposits: 5 },
      ...(i === 0 && { capitalOf, fleets: fleets.filter(({ faction }) => faction === capitalOf) }),
    })),
  });
  return { systems: [system('red', 0), system('blue', 1000)] };
}

const darts = (faction, dart) => ({ faction, ships: { dart } });
const noAid = () => ({ type: 'aid', planetId: war.factions.blue.capitalId, materials: 0 });
const newWar = () => ada.create('/v1/galaxies', LOCKSTEP);
const inNewWar = async (route, body) => ada.post(`${(await newWar()).url}/${route}`, body);

it.each([
  ['moves', 256, (n) => ada.post(`${maze.url}/moves`, { moves: times(n, () => 'pass') })],
  ['orders', 200, (n) => inNewWar('orders', { orders: times(n, noAid) })],
  ['cycles', 1000, (cycles) => inNewWar('advance', { cycles })],
  ['cycles ahead', 1000, (untilCycle) => inNewWar('advance', { untilCycle })],
  ['cycles after orders', 1000, (advance) => inNewWar('orders', { orders: [], advance })],
  [
    'cycles dry',
    1000,
    (untilCycle) => inNewWar('orders', { orders: [], untilCycle, dryRun: true }),
  ],
  ['cycles a war', 100_000, (maxCycles) => ada.post('/v1/galaxies', { ...LOCKSTEP, maxCycles })],
  ['items a page', 500, (limit) => ada.get(`/v1/galaxies?limit=${limit}`)],
  ['seconds of a long poll', 30, (n) => ada.get(`${maze.url}/reports?waitSeconds=${n}`)],
  ['seconds of a wait', 30, (waitSeconds) => ada.post(`${war.url}/advance`, { waitSeconds })],
  ['as a seed', 2 ** 32 - 1, (seed) => ada.post('/v1/maze-games', { seed })],
  [
    'ships in a map',
    5000,
    (n) => {
      const map = mapWith([darts('red', 2000), darts('blue', n - 2000)]);
      return ada.post('/v1/galaxies', { ...LOCKSTEP, map });
    },
  ],
  [
    'ships in a battle',
    5000,
    (n) => {
      const [attacker, defender] = [2500, n - 2500].map((dart) => ({ ships: { dart } }));
      return ada.post('/v1/battles/simulate', { attacker, defender });
    },
  ],
])('takes up to its limit of %s, %d, and names it beyond', async (_, limit, send) => {
  expect((await send(limit)).status).toBeLessThan(300);
  await expectProblem(send(limit + 1), 400, 'invalid-request', String(limit));
});

it('takes the 5,000 ships of a map as 5,000 fleets, and imports its export', async () => {
  const map = mapWith(times(5000, (i) => darts(i % 2 ? 'red' : 'blue', 1)));
  const { url } = await ada.create('/v1/galaxies', { ...LOCKSTEP, map });
  const copy = await ada.create('/v1/galaxies/import', await ada.ok('GET', `${url}/export`));
  expect(copy.fleets).toHaveLength(5000);
});

it('refuses a billion ships without making them', async () => {
  const battle = { attacker: { ships: { dart: 1e9 } }, defender: {} };
  await ada.post('/v1/battles/simulate', battle).expect(400);
  await ada.post('/v1/galaxies', { map: mapWith([darts('red', 1e9)]) }).expect(400);
});

it.each([
  ['/v1/maze-games', 1, '{}'],
  ['/v1/boards', 4, BOARD],
])('takes a body at %s of %i MiB, and no byte more', async (url, mib, text) => {
  await postText(ada, url, text, mib * MIB).expect(201);
  await expectProblem(postText(ada, url, text, mib * MIB + 1), 413, 'too-large', `${mib} MiB`);
});

it('refuses an uploaded file of over 4 MiB', async () => {
  const upload = (size) =>
    ada.post('/v1/boards').attach('file', Buffer.from(BOARD.padEnd(size)), 'b');
  await upload(4 * MIB - 1000).expect(201);
  await expectProblem(upload(4 * MIB + 1), 413, 'too-large', '4 MiB');
});

it.each([
  ['says that it is too long', '/v1/maze-games', { 'Content-Length': 2 ** 40 }, 0, 413],
  ['grows too long', '/v1/maze-games', {}, MIB + 1, 413],
  ['grows too long for an import', '/v1/galaxies/import', {}, 32 * MIB + 1, 413],
  ['comes from a stranger', '/v1/galaxies/import', { Authorization: '' }, 1, 401],
])('refuses a body that %s before it has ended', async (_, url, more, bytes, status) => {
  const headers = { Authorization: `Bearer ${ada.token}`, ...more };
  const sending = request(server.url + url, { method: 'POST', agent: false, headers });
  sending.setHeader('Connection', 'keep-alive').on('error', () => undefined);
  sending.flushHeaders();
  sending.write(Buffer.alloc(bytes, ' '));
  const [response] = await once(sending, 'response');
  sending.destroy();
  expect(response.statusCode).toBe(status);
});

it.each([
  ['nested lists', `{"orders":${'['.repeat(500_000)}${']'.repeat(500_000)}}`],
  ['empty orders', `{"orders":[${times(340_000, () => '{}')}]}`],
  ['unknown fields', `{${times(80_000, (i) => `"f${i}":0`)}}`],
])('refuses ten bodies at once that are all %s', async (_, text) => {
  const responses = await Promise.all(times(10, () => postText(ada, `${war.url}/orders`, text)));
  expect(tally(responses)).toEqual({ 400: 10 });
});
