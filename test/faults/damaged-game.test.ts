import { jest } from '@jest/globals';
import { register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { aid, everyItem, FAST_REALTIME, LOCKSTEP, relaunch, PATIENCE_MS } from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();
const sql = (statement) => server.database.query(statement);
let ada;

/** Each game has a snapshot at step 256, and commands on both sides of it. */
const KINDS = {
  '/v1/maze-games': {
    command: (url) => ada.post(`${url}/moves`, { move: 'pass' }),
    async make() {
      const { url, id } = await ada.create('/v1/maze-games');
      for (const count of [200, 100]) {
        await ada.ok('POST', `${url}/moves`, { moves: Array(count).fill('pass') });
      }
      return { url, id };
    },
  },
  '/v1/galaxies': {
    command: (url) => ada.post(`${url}/advance`),
    async make() {
      const war = await ada.create('/v1/galaxies', LOCKSTEP);
      const build = { type: 'build', planetId: war.factions.red.capitalId, item: 'dart' };
      await ada.ok('POST', `${war.url}/orders`, { orders: [build], advance: 280 });
      await ada.ok('POST', `${war.url}/orders`, { orders: [aid(war, 10)], advance: 1 });
      return war;
    },
  },
};

const setHead = (value) => `UPDATE heads SET detail = ${value} WHERE id = :id`;

/** Damage that keeps a game from loading. */
const FATAL = {
  'head is cut short': setHead('substr(detail, 1, 40)'),
  'head is empty': setHead("'{}'"),
  'head has lost its summary': setHead("json_remove(detail, '$.summary')"),
  'head has a seat that is null': setHead("json_set(detail, '$.seats[0]', NULL)"),
  'journal is not JSON': `UPDATE journal SET entry = '{"at' WHERE gameId = :id`,
  'journal is gone': 'DELETE FROM journal WHERE gameId = :id',
  'snapshot is not JSON': "UPDATE snapshots SET state = 'x' WHERE gameId = :id",
  'snapshot is empty': "UPDATE snapshots SET state = '{}' WHERE gameId = :id",
  'world is not JSON': "UPDATE games SET world = '[' WHERE id = :id",
  'world is empty': "UPDATE games SET world = '{}' WHERE id = :id",
};

/** Damage that only some routes run into. */
const PARTIAL = {
  'early journal is not JSON': {
    statement: `UPDATE journal SET entry = '{"at' WHERE gameId = :id AND step = 1`,
    requests: (url) => [ada.get(`${url}?at=5`), ada.post(`${url}/fork`)],
  },
  'reports are not JSON': {
    statement: "UPDATE reports SET data = '{' WHERE gameId = :id",
    requests: (url) => [ada.get(`${url}/reports`)],
  },
};

const games = {};
let running;

beforeAll(async () => {
  ada = await register(server);
  const statements = [];
  for (const [kind, { make }] of Object.entries(KINDS)) {
    games[kind] = { sound: await make() };
    for (const [name, damage] of Object.entries({ ...FATAL, ...PARTIAL })) {
      const { id } = (games[kind][name] = await make());
      statements.push((damage.statement ?? damage).replace(':id', `'${id}'`));
    }
  }
  running = await ada.create('/v1/galaxies', FAST_REALTIME);
  statements.push(FATAL['world is empty'].replace(':id', `'${running.id}'`));
  await relaunch(server, 'SIGTERM', async () => {
    for (const statement of statements) await sql(statement);
  });
});

function expectDamaged({ status, body }) {
  expect(body).toMatchObject({ code: 'game-damaged', detail: expect.stringContaining('backup') });
  expect(status).toBe(500);
}

describe.each(Object.keys(KINDS))('among %s', (kind) => {
  const { command } = KINDS[kind];

  it('a sound game is listed and plays on beside the damaged ones', async () => {
    const { id, url } = games[kind].sound;
    expect(await everyItem(ada, kind)).toContainEqual(expect.objectContaining({ id }));
    await command(url).expect(200);
    await ada.get('/health').expect(200);
  });

  it.each(Object.keys(FATAL))('a game whose %s says so, and can be deleted', async (name) => {
    const { id, url } = games[kind][name];
    const reads = ['', '/reports', '/export', '/stream'].map((route) => ada.get(url + route));
    (await Promise.all([...reads, command(url), ada.post(`${url}/fork`)])).forEach(expectDamaged);
    await eventually(() => expect(server.output).toContain(id));

    const stranger = await register(server);
    await stranger.delete(url).expect(404);
    if (!name.startsWith('head')) await stranger.get(url).expect(404);
    await ada.delete(url).expect(204);
    await ada.get(url).expect(404);
    await eventually(async () =>
      expect(await sql(`SELECT id FROM games WHERE id = '${id}'`)).toEqual([]),
    );
  });

  it.each(Object.keys(PARTIAL))('a game whose %s says so there, and plays on', async (name) => {
    const { url } = games[kind][name];
    (await Promise.all(PARTIAL[name].requests(url))).forEach(expectDamaged);
    await command(url).expect(200);
  });

  it('an export that runs into damage is cut short, so it cannot pass for a save', async () => {
    const { url } = games[kind]['early journal is not JSON'];
    await expect(ada.get(`${url}/export`)).rejects.toThrow(/aborted|hang up|ECONNRESET/);
  });
});

it('pauses a damaged real-time galaxy, and keeps time for the others', async () => {
  const sound = await ada.create('/v1/galaxies', FAST_REALTIME);
  await eventually(async () => {
    const listed = (await everyItem(ada, '/v1/galaxies')).find(({ id }) => id === running.id);
    expect(listed.clock.paused).toBe(true);
  });
  const { cycle } = await ada.ok('GET', sound.url);
  await eventually(async () =>
    expect((await ada.ok('GET', sound.url)).cycle).toBeGreaterThan(cycle),
  );
});
