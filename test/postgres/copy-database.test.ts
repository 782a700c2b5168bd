import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { Client, register } from '../support/client.js';
import { createDatabase, createSqliteDatabase } from '../support/database.js';
import { MAIN, TestServer } from '../support/server.js';
import { pass, quietMaze } from './support/play.js';

const source = createSqliteDatabase();
const server = new TestServer(source);
const saved = new Map();
let target, ada, maze, invitation;

const copy = (from = source.url, to = target.url, nodeFlags = []) =>
  promisify(execFile)(process.execPath, [...nodeFlags, MAIN, 'copy-database', from, to]);
const refusal = (text) => ({ code: 1, stderr: expect.stringMatching(`^starmaze: .*${text}.*\n$`) });
const tables = () => target.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");

/** Rows that belong to no game that is played, to make a table long or heavy. */
const addReceipts = (count, outcome) =>
  source.query(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO receipts SELECT '${ada.id}', substr('aB _-', i % 5 + 1, 1) || i, 'filler', ${Date.now()}, ${outcome} FROM n`);

beforeAll(async () => {
  ada = await register(await server.start(), 'Åda "🚀" \\ O’Neil');
  maze = await quietMaze(ada);
  await pass(ada, maze, 'the key').expect(200);
  const war = await ada.create('/v1/galaxies', { seed: 1, clock: { mode: 'lockstep' } });
  await ada.ok('POST', `${war.url}/advance`, { cycles: 1000 });
  invitation = await ada.create('/v1/galaxies', { opponent: { kind: 'player' } });
  const lists = ['/v1/players/me', '/v1/boards', '/v1/maze-games', '/v1/galaxies'];
  for (const url of [...lists, maze.url, war.url, `${war.url}?at=100`, `${war.url}/reports`]) {
    saved.set(url, await ada.ok('GET', url));
  }
  await server.stop();
});

beforeEach(async () => (target = await createDatabase()));

afterEach(async () => {
  await server.stop('SIGKILL');
  server.database = source;
  await source.query("DELETE FROM receipts WHERE fingerprint = 'filler'");
  await target.drop();
});

afterAll(() => source.drop());

it('moves everything, so that tokens, links and idempotency keys keep working', async () => {
  await addReceipts(4500, "'null'");
  const { stdout } = await copy();
  expect(stdout).toMatch(/copying +receipts +4501 of 4501 rows\n[^]*Copied and verified/);

  server.database = target;
  await server.start();
  for (const [url, body] of saved) expect(await ada.ok('GET', url)).toEqual(body);
  await new Client(server).get(`${maze.url}?watchKey=${maze.watchKey}`).expect(200);
  await pass(ada, maze, 'the key').expect('Idempotent-Replayed', 'true');
  expect((await pass(ada, maze)).body.game.moveCount).toBe(2);
  const { url, inviteCode } = invitation;
  await (await register(server)).post(`${url}/join`, { inviteCode }).expect(200);
});

it('copies more than fits in its memory', async () => {
  await addReceipts(200, 'hex(zeroblob(400000))');
  await copy(source.url, target.url, ['--max-old-space-size=96']);
  expect(await target.query('SELECT count(*) FROM receipts')).toEqual([{ count: 201 }]);
});

it('refuses a source that a server is using', async () => {
  await server.start();
  await expect(copy()).rejects.toMatchObject(refusal('another server is using it'));
  expect(await tables()).toEqual([]);
});

it('refuses a target that is not empty', async () => {
  await target.query('CREATE TABLE invoices (id integer)');
  await expect(copy()).rejects.toMatchObject(refusal('it must be empty'));
  expect(await tables()).toEqual([{ tablename: 'invoices' }]);
});

it('refuses a missing source, and addresses of the wrong kind', async () => {
  await expect(copy(`${source.url}.typo`)).rejects.toMatchObject(refusal('there is no file'));
  expect(existsSync(`${source.path}.typo`)).toBe(false);
  await expect(copy(target.url, source.url)).rejects.toMatchObject(refusal('FROM must be sqlite'));
  await expect(copy(source.url, 'mysql://db')).rejects.toMatchObject(refusal('TO must be'));
});

it.each([
  ['a row is refused', 'char(0)', 'refused a row of receipts'],
  ['the copy differs', "x'00'", 'the copy of receipts differs'],
])('leaves the target empty when %s', async (_, outcome, message) => {
  await addReceipts(1, outcome);
  await expect(copy()).rejects.toMatchObject(refusal(message));
  expect(await tables()).toEqual([]);
});

it('can be run again after it was killed halfway', async () => {
  await addReceipts(50_000, "'null'");
  const first = copy();
  first.child.stdout.once('data', () => first.child.kill('SIGKILL'));
  await expect(first).rejects.toMatchObject({ signal: 'SIGKILL' });
  expect((await copy()).stdout).toContain('Copied and verified');
});
