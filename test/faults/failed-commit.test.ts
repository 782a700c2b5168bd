import { jest } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { register } from '../support/client.js';
import { openStream } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import {
  expectSoundDatabase,
  FAST_REALTIME,
  hasCommand,
  LOCKSTEP,
  relaunch,
  PATIENCE_MS,
} from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();
let ada;
beforeAll(async () => (ada = await register(server)));

const sql = (statement) => server.database.query(statement);

/** Every change to a game writes its head, and an upsert fires the triggers before an insert. */
const injectFault = (action, when = 'TRUE') =>
  sql(`CREATE TRIGGER fault BEFORE INSERT ON heads WHEN ${when} BEGIN ${action}; END`);
const repair = () => sql('DROP TRIGGER IF EXISTS fault');

const limitFileSize = (bytes) =>
  execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);

/** The last two are made with constraints, so the server takes them for bugs, not outages. */
const FAULTS = [
  {
    name: 'the disk takes no more',
    isOutage: true,
    isAvailable: hasCommand('prlimit'),
    begin: () => limitFileSize(0),
    end: () => limitFileSize('unlimited'),
  },
  {
    name: 'SQLite rolls back by itself, as on a full disk',
    begin: () => injectFault("SELECT RAISE(ROLLBACK, 'database or disk is full')"),
    end: repair,
  },
  {
    name: 'COMMIT itself fails',
    async begin() {
      await sql('CREATE TABLE orphans (id REFERENCES players DEFERRABLE INITIALLY DEFERRED)');
      await injectFault("INSERT INTO orphans VALUES ('nobody')");
    },
    end: () => repair().then(() => sql('DROP TABLE IF EXISTS orphans')),
  },
];

const post = ([url, body, key]) => ada.post(url, body).set('Idempotency-Key', key);

function expectUnavailable({ status, body, headers }) {
  expect([status, body.code, headers['retry-after']]).toEqual([503, 'storage-unavailable', '1']);
}

function expectBug({ status, body }) {
  expect([status, body.code]).toEqual([500, 'internal-error']);
}

for (const { name, isOutage, isAvailable = true, begin, end } of FAULTS) {
  (isAvailable ? describe : describe.skip)(`when ${name}`, () => {
    afterEach(end);
    const expectFailed = isOutage ? expectUnavailable : expectBug;

    it('writes fail, nobody sees them, and their retries act once with no restart', async () => {
      const board = await ada.create('/v1/boards', '3\n###\n# *\n###\n');
      const maze = await ada.create('/v1/maze-games', { boardId: board.id });
      const war = await ada.create('/v1/galaxies', LOCKSTEP);
      const build = { type: 'build', planetId: war.factions.red.capitalId, item: 'dart' };
      const writes = [
        [`${maze.url}/moves`, { move: 'right' }, randomUUID()],
        [`${war.url}/orders`, { orders: [build], advance: 300 }, randomUUID()],
        ['/v1/maze-games', {}, randomUUID()],
      ];
      const views = [maze.url, war.url].flatMap((url) => [url, `${url}/reports`, `${url}/export`]);
      const look = () => Promise.all([...views, '/v1/maze-games'].map((url) => ada.ok('GET', url)));
      const before = await look();
      const stream = await openStream(ada, `${war.url}/stream`);
      await stream.first('state');

      await begin();
      const [during, ...refusals] = await Promise.all([look(), ...writes.map(post)]);
      refusals.forEach(expectFailed);
      expect(during).toEqual(before);
      expect(await look()).toEqual(before);
      await eventually(async () => {
        expectFailed(await post(writes[0]));
        if (isOutage) expectUnavailable(await ada.get('/health'));
        else await ada.get('/health').expect(200);
      });
      expect(stream.events).toHaveLength(1);

      await end();
      const [moved, fought] = await Promise.all([...writes, ...writes].map(post));
      expect(moved.body.game).toMatchObject({ status: 'won', version: maze.version + 1 });
      expect(fought.body.galaxy).toMatchObject({ cycle: 300, version: war.version + 1 });
      expect((await look()).at(-1).items).toHaveLength(before.at(-1).items.length + 1);
      await stream.first('state', ({ cycle }) => cycle === 300);
      expect(stream.all('report')).toEqual(fought.body.reports.items);
      stream.close();
      await eventually(() => ada.get('/health').expect(200));
    });

    it('a real-time galaxy stands still, and then goes on by itself', async () => {
      const war = await ada.create('/v1/galaxies', FAST_REALTIME);
      const failures = () => server.output.split('due cycles cannot be saved').length;
      await begin();
      const known = failures();
      await eventually(() => expect(failures()).toBeGreaterThan(known + 1));
      const [{ at }] = await sql(`SELECT at FROM heads WHERE id = '${war.id}'`);
      expect(await ada.ok('GET', war.url)).toMatchObject({ cycle: at, clock: { paused: false } });

      await end();
      await eventually(async () =>
        expect((await ada.ok('GET', war.url)).cycle).toBeGreaterThan(at),
      );
      await ada.ok('POST', `${war.url}/pause`);
    });
  });
}

it('saves the moves that share a commit with one that fails', async () => {
  const games = await Promise.all(Array.from({ length: 20 }, () => ada.create('/v1/maze-games')));
  await injectFault("SELECT RAISE(ABORT, 'a bad row')", `NEW.id = '${games[7].id}'`);
  const responses = await Promise.all(
    games.map(({ url }) => ada.post(`${url}/moves`, { move: 'pass' })),
  );
  await repair();
  expect(responses.map(({ status }) => status)).toEqual(games.map((_, i) => (i === 7 ? 500 : 200)));
});

it('has on disk all that it acknowledged after those faults', async () => {
  const lists = () => Promise.all(['maze-games', 'galaxies'].map((k) => ada.ok('GET', `/v1/${k}`)));
  const before = await lists();
  await relaunch(server, 'SIGKILL');
  expect(await lists()).toEqual(before);
  await expectSoundDatabase(server.database);
});

it('refuses writes, fails its health check and logs why once its folder is deleted', async () => {
  const { url } = await ada.create('/v1/maze-games');
  rmSync(server.database.folder, { recursive: true });
  expectUnavailable(await ada.get('/health'));
  expectUnavailable(await ada.post('/v1/players', { name: 'Grace' }));
  expectUnavailable(await ada.post(`${url}/moves`, { move: 'pass' }));
  expect(await ada.ok('GET', `${url}/export`)).toMatchObject({ at: 0 });
  await eventually(() => expect(server.output).toContain('was deleted or replaced'));
});
