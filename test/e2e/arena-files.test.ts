import { gzipSync } from 'node:zlib';
import { MAX_KIND_BYTES, MAX_LOG_LENGTH } from '../../src/contest/debug/debug-parts.js';
import { MAX_SAVE_BYTES } from '../../src/engine/save/decode-gzip.js';
import { allItems, refusal, register } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';

const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const post = (url, bytes, type) =>
  ada
    .post(url)
    .set('Content-Type', type)
    .serialize((body) => body)
    .send(bytes);

it.each([
  ['/v1/maze-games', { seed: 1 }],
  ['/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } }],
])(
  "%s imports an arena's file with any content type, and exports it without the logs",
  async (games, setup) => {
    const { url } = await ada.create(games, setup);
    const save = await ada.ok('GET', `${url}/export`);
    const text = JSON.stringify({
      ...save,
      arena: { debug: [{ side: save.side, at: 0, log: '\0\ud800é' }] },
    });
    const [route, file] = [`${games}/import`, gzipSync(text)];
    for (const send of [
      () => post(route, file, 'application/gzip'),
      () => post(route, file, 'application/json'),
      () => post(route, file, 'application/x-www-form-urlencoded'),
      () => post(route, Buffer.from(text), 'application/json'),
      () => ada.post(route).attach('file', file, 'game.json.gz'),
    ]) {
      const { headers } = await send().expect(201);
      expect(await ada.ok('GET', `${headers.location}/export`)).toEqual(save);
    }
  },
);

describe.each([
  ['/v1/maze-games', { seed: 1 }, 'moves', { moves: Array(40).fill('pass') }],
  ['/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } }, 'advance', { untilCycle: 400 }],
])("an arena's file that is imported to %s", (games, setup, route, play) => {
  let source, save, side;
  beforeAll(async () => {
    source = await ada.create(games, setup);
    await ada.ok('POST', `${source.url}/${route}`, play);
    save = await ada.ok('GET', `${source.url}/export`);
    ({ side } = save);
  });
  const importWith = (arena) => ada.create(`${games}/import`, { ...save, arena });
  const debugOf = async ({ url }) => (await ada.ok('GET', `${url}/debug?limit=500`)).items;

  it("shows its bot's name, unless that is no name", async () => {
    const nameWith = async (name) => (await importWith({ bots: [{ side, name }] })).players[0].name;
    expect(await nameWith('old')).toBe('old');
    expect(await nameWith('\0')).toBe(source.players[0].name);
  });

  it('keeps the well-formed parts of its debug', async () => {
    const refusals = [{ code: 'blocked', detail: 'a wall', index: 0 }];
    const malformed = [
      ...[null, 7, [], { side, log: 'no moment' }, { side: 'green', at: 0, log: 'no side' }],
      ...[-1, 0.5, '0', save.at + 1].map((at) => ({ side, at, log: 'a bad moment' })),
      ...[
        { log: 5 },
        { log: '' },
        { debug: { marks: 1 } },
        { kept: { refusals: [{ code: 1 }] } },
      ].map((part) => ({ side, at: 0, ...part })),
    ];
    const game = await importWith({
      debug: [
        { side, at: 1, log: 'one \0\ud800' },
        ...malformed,
        { side, at: 1, log: 'two' },
        { side, at: 0, debug: { marks: [[1, 2]] } },
        { side, at: 1, kept: { answer: { move: 'up' }, refusals, turn: 1, nextAt: 1 } },
        { side, at: 2, kept: { answer: { moves: ['up'] }, refusals: [], turn: 2, nextAt: 3 } },
      ],
    });
    expect(await debugOf(game)).toEqual([
      { at: 0, side, debug: { marks: [{ x: 1, y: 2 }] } },
      { at: 1, side, log: 'one \0\ud800\ntwo', refusals },
    ]);
    expect(await debugOf(await ada.create(`${game.url}/fork`))).toEqual([]);
    await refusal((await register(server)).get(`${game.url}/debug`), 404, 'game-not-found');
    expect(await debugOf(await importWith({ debug: 'none' }))).toEqual([]);
  });

  it('keeps only the latest logs, which count as stored until the game is deleted', async () => {
    const log = (index) => `${'x'.repeat(MAX_LOG_LENGTH)} ${index}`;
    const debug = Array.from({ length: 100 }, (_, index) => ({ side, at: 0, log: log(index) }));
    const game = await importWith({ debug });
    const lines = (await debugOf(game))[0].log.split('\n');
    expect(lines).toHaveLength(MAX_KIND_BYTES / MAX_LOG_LENGTH - 1);
    expect(lines.at(-1)).toMatch(/^…x+ 99$/);

    const { query } = server.database;
    const counted = () => query(`SELECT bytes FROM storage WHERE item LIKE '${game.id}%'`);
    expect((await counted())[0].bytes).toBeGreaterThan(MAX_KIND_BYTES - 2 * MAX_LOG_LENGTH);
    await ada.delete(game.url).expect(204);
    expect(await query(`SELECT at FROM debug_parts WHERE "gameId" = '${game.id}'`)).toEqual([]);
    await eventually(async () => expect(await counted()).toEqual([]));
  });

  it('has its past reports, as read, which another import lacks', async () => {
    const reportsOf = async ({ url }) =>
      (await allItems(ada, `${url}/reports?limit=100`)).map(({ time, ...report }) => report);
    const [game, past] = [await importWith({}), await reportsOf(source)];
    expect(past).not.toEqual([]);
    expect(await reportsOf(game)).toEqual(past);
    expect(await ada.ok('GET', `${game.url}/reports`)).toMatchObject({ unreadCount: 0 });
    expect(await reportsOf(await importWith(undefined))).toEqual([]);

    await ada.ok('POST', `${game.url}/resign`);
    expect((await reportsOf(game)).at(past.length)).toMatchObject({ seq: past.length + 1 });
  });
});

it("keeps both sides' logs for the importer, and shows none to a player who joins", async () => {
  const setup = { seed: 1, clock: { mode: 'lockstep' }, opponent: { kind: 'player' } };
  const source = await ada.create('/v1/galaxies', setup);
  const bob = await register(server);
  await bob.ok('POST', `${source.url}/join`, { inviteCode: source.inviteCode });
  const debug = ['blue', 'red'].map((side) => ({ at: 0, side, log: side }));
  const save = { ...(await ada.ok('GET', `${source.url}/export`)), arena: { debug } };
  const { url, inviteCode } = await ada.create('/v1/galaxies/import', save);
  await bob.ok('POST', `${url}/join`, { inviteCode });
  expect((await ada.ok('GET', `${url}/debug`)).items).toEqual(debug);
  expect((await bob.ok('GET', `${url}/debug`)).items).toEqual([]);
});

it('refuses a gzip file that unpacks to more than an import may have', async () => {
  const file = gzipSync(Buffer.alloc(MAX_SAVE_BYTES + 1));
  const sent = post('/v1/galaxies/import', file, 'application/gzip');
  expect((await refusal(sent, 413, 'too-large')).detail).toContain('unpacks to more than 32 MiB');
});
