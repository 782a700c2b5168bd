import { Client, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { expectProblem, LOCKSTEP, times } from './support.js';

const server = useServer({ MAX_STORAGE_MB: 1 });
let ada;
beforeEach(async () => (ada = await register(server)));

const expectFull = (request) => expectProblem(request, 409, 'limit-reached', '1 MiB');

/** Sends a request until it is refused, and returns the bodies of the earlier responses. */
async function untilFull(send) {
  const bodies = [];
  for (let response = await send(0); response.ok; response = await send(bodies.length)) {
    expect(bodies.push(response.body)).toBeLessThan(300);
  }
  await expectFull(send(bodies.length));
  return bodies;
}

const largeBoard = () => ada.post('/v1/boards/generate', { seed: 1, size: 128, screens: 8 });

async function total(sql) {
  const [{ bytes }] = await server.database.query(sql);
  return bytes;
}

/** A galaxy of 1,000 one-ship fleets on a side, at one planet or else at home. */
async function crowdedWar(fight) {
  const fleets = (faction) => times(1000, () => ({ faction, ships: { dart: 1 } }));
  const system = (faction, x) => ({
    ...{ id: faction, x, y: 0 },
    planets: times(3, (i) => ({
      ...{ id: `${faction}${i}`, x, y: 10 * i, size: 20, deposits: 5 },
      ...(i === 0 && { capitalOf: faction, fleets: fight ? [] : fleets(faction) }),
      ...(i === 1 && fight && x === 0 && { fleets: [...fleets('red'), ...fleets('blue')] }),
    })),
  });
  const map = { systems: [system('red', 0), system('blue', 1000)] };
  const settings = { ...LOCKSTEP, map, opponent: { kind: 'player' } };
  const [war, bob] = [await ada.create('/v1/galaxies', settings), await register(server)];
  await bob.ok('POST', `${war.url}/join`, { inviteCode: war.inviteCode });
  const advance = async (cycles) => {
    await bob.ok('POST', `${war.url}/advance`, { cycles });
    return ada.ok('POST', `${war.url}/advance`, { cycles });
  };
  return { id: war.id, url: war.url, advance };
}

it('refuses all that adds to a full account, but lets its player leave and make room', async () => {
  const [maze, other] = [await ada.create('/v1/maze-games'), await ada.create('/v1/maze-games')];
  const save = await ada.ok('GET', `${maze.url}/export`);
  const boards = await untilFull(largeBoard);
  expect(boards).toHaveLength(8);

  await expectFull(ada.post('/v1/galaxies'));
  await expectFull(ada.post(`${maze.url}/moves`, { move: 'pass' }));
  await expectFull(ada.post(`${maze.url}/fork`));
  await expectFull(ada.post('/v1/maze-games/import', save));
  await ada.ok('POST', `${maze.url}/watch-key`);
  await ada.post(`${other.url}/resign`).set('Idempotency-Key', 'resign').expect(200);
  await (await register(server)).create('/v1/maze-games');

  await server.restart();
  await expectFull(ada.post(`${maze.url}/moves`, { move: 'pass' }));
  await ada.delete(`/v1/boards/${boards[0].id}`).expect(204);
  await ada.ok('POST', `${maze.url}/moves`, { move: 'pass' });
});

it('counts forks, and takes them off when they are deleted', async () => {
  const war = await crowdedWar(false);
  const forks = await untilFull(() => ada.post(`${war.url}/fork`));
  for (const { id } of forks.slice(0, 2)) await ada.delete(`/v1/galaxies/${id}`).expect(204);
  await ada.create(`${war.url}/fork`);
});

it('counts the commands of a game, and idempotency keys even after their game is deleted', async () => {
  const war = await ada.create('/v1/galaxies', LOCKSTEP);
  const orders = times(200, () => ({ type: 'aid', planetId: 'p2', materials: 0 }));
  await untilFull((key) =>
    ada.post(`${war.url}/orders`, { orders }).set('Idempotency-Key', `${key}`),
  );
  await ada.delete(war.url).expect(204);
  const counted = `SELECT max(bytes) AS bytes FROM storage WHERE "playerId" = '${ada.id}'`;
  expect(await total(counted)).toBeGreaterThan(50_000);
  await ada.create('/v1/maze-games');
});

it('stores no frame for a blocked move, and draws it again for a repeat', async () => {
  const board = await ada.create('/v1/boards', { text: '3\n###\n# *\n###\n' });
  const { url } = await ada.create('/v1/maze-games', { boardId: board.id });
  const send = () =>
    ada.post(`${url}/moves?frames=true`, { moves: ['pass', 'up'] }).set('Idempotency-Key', 'up');
  const { body } = await send().expect(200);
  expect(body.turns[1]).toMatchObject({ outcome: 'blocked', frame: ['###', '#@*', '###'] });
  expect((await send()).body).toEqual(body);

  const stored = `SELECT outcome FROM receipts WHERE "playerId" = '${ada.id}'`;
  expect((await server.database.query(stored))[0].outcome).not.toContain('frame');
});

it('packs large snapshots, and reads the past from them', async () => {
  const war = await crowdedWar(false);
  const { fleets } = await war.advance(300);
  const size = `SELECT max(length(state)) AS bytes FROM snapshots WHERE "gameId" = '${war.id}'`;
  expect(await total(size)).toBeLessThan(10_000);
  expect((await ada.ok('GET', `${war.url}?at=300`)).fleets).toEqual(fleets);
});

it("counts a galaxy's map in the cache, though its fleets are gone", async () => {
  const cached = async () =>
    Number(
      /^starmaze_cache_bytes (\d+)$/m.exec((await new Client(server).get('/metrics')).text)[1],
    );
  const war = await crowdedWar(true);
  expect((await war.advance(300)).fleets.length).toBeLessThan(200);
  const before = await cached();
  await ada.create(`${war.url}/fork`, { clock: LOCKSTEP.clock });
  expect((await cached()) - before).toBeGreaterThan(300_000);
});
