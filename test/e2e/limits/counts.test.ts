import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { expectProblem, LOCKSTEP, MEMORY_CAP, tally, times } from './support.js';

const server = useServer({ ...MEMORY_CAP, MAX_GAMES: 4, MAX_BOARDS: 3, MAX_RUNNING_GALAXIES: 2 });
let ada;
beforeEach(async () => (ada = await register(server)));

const expectLimit = (request, detail) => expectProblem(request, 409, 'limit-reached', detail);
const race = (count, send) => Promise.all(times(count, send));
const SLOW = { clock: { mode: 'realtime', secondsPerCycle: 3600 } };
const PAUSED = { clock: { ...SLOW.clock, paused: true } };

async function invitation(settings) {
  const host = await register(server);
  const war = await host.create('/v1/galaxies', { ...settings, opponent: { kind: 'player' } });
  return { host, war, join: () => ada.post(`${war.url}/join`, { inviteCode: war.inviteCode }) };
}

it('queues 100 builds on a planet, and no more until one goes', async () => {
  const war = await ada.create('/v1/galaxies', LOCKSTEP);
  const planetId = war.factions.red.capitalId;
  const build = { item: 'dart', queue: true };
  const orders = times(101, () => ({ type: 'build', planetId, ...build }));
  const { galaxy } = await ada.ok('POST', `${war.url}/orders`, { orders });
  const { queue } = galaxy.planets.find(({ id }) => id === planetId);
  expect(queue).toHaveLength(100);

  const builds = `${war.url}/planets/${planetId}/builds`;
  await expectLimit(ada.post(builds, build), '100');
  await ada.delete(`${builds}/${queue[0].id}`).expect(200);
  await ada.post(builds, build).expect(200);
});

it('keeps a player to MAX_GAMES, however the games are made and however requests race', async () => {
  const maze = await ada.create('/v1/maze-games');
  const save = await ada.ok('GET', `${maze.url}/export`);
  const { join } = await invitation(LOCKSTEP);
  const ways = [
    () => ada.post('/v1/maze-games'),
    () => ada.post('/v1/galaxies', LOCKSTEP),
    () => ada.post(`${maze.url}/fork`),
    () => ada.post('/v1/maze-games/import', save),
  ];
  expect(tally(await race(12, (i) => ways[i % 4]()))).toEqual({ 201: 3, 409: 9 });
  for (const way of [...ways, join]) await expectLimit(way(), '4 saved games');
  await (await register(server)).create('/v1/maze-games');

  await ada.delete(maze.url).expect(204);
  await join().expect(200);
});

it('accepts the repeat of the request that took the last place', async () => {
  await race(3, () => ada.create('/v1/maze-games'));
  const responses = await race(5, () => ada.post('/v1/maze-games').set('Idempotency-Key', 'last'));
  expect(tally(responses)).toEqual({ 201: 5 });
  expect(new Set(responses.map(({ body }) => body.id)).size).toBe(1);
});

it('keeps a player to MAX_BOARDS', async () => {
  const ways = [
    () => ada.post('/v1/boards', '3\n###\n# *\n###\n'),
    () => ada.post('/v1/boards/generate', { size: 9, screens: 1 }),
  ];
  const responses = await race(8, (i) => ways[i % 2]());
  expect(tally(responses)).toEqual({ 201: 3, 409: 5 });
  for (const way of ways) await expectLimit(way(), '3 boards');
  await ada.delete(responses.find(({ ok }) => ok).headers.location).expect(204);
  await ways[0]().expect(201);
});

it('keeps a player to MAX_RUNNING_GALAXIES, and counts no paused or ended one', async () => {
  const paused = await ada.create('/v1/galaxies', PAUSED);
  const responses = await race(5, () => ada.post('/v1/galaxies', SLOW));
  expect(tally(responses)).toEqual({ 201: 2, 409: 3 });
  const [first, second] = responses.filter(({ ok }) => ok).map(({ headers }) => headers.location);
  const { join } = await invitation(SLOW);
  await expectLimit(ada.post(`${paused.url}/resume`), '2 real-time galaxies');
  await expectLimit(join(), '2 real-time galaxies');
  await ada.post(`${first}/resume`).expect(200);

  await ada.ok('POST', `${first}/pause`);
  const resumed = await Promise.all([first, paused.url].map((url) => ada.post(`${url}/resume`)));
  expect(tally(resumed)).toEqual({ 200: 1, 409: 1 });
  await ada.ok('POST', `${second}/resign`);
  await join().expect(200);
});
