import { jest } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Client, refusal, register } from '../support/client.js';
import { createDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { TestServer, useServer } from '../support/server.js';
import { hasCommand, starmaze, PATIENCE_MS } from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();
let database;
beforeEach(async () => (database = await createDatabase()));
afterEach(() => database.drop());

const contents = ({ folder }) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

async function expectRefusal(env, line, prefix) {
  const { code, stdout, stderr } = await starmaze([], env, prefix);
  expect(stdout + stderr).toMatch(/^starmaze: .*\n$/);
  expect(stderr).toMatch(line);
  expect(code).toBe(1);
}

async function expectRefusedAndUntouched(line) {
  const before = contents(database);
  await expectRefusal({ DATABASE_URL: database.url }, line);
  expect(contents(database)).toEqual(before);
}

/** Makes `database` a copy of the running server's, as a stopped server would leave it. */
async function copyServersDatabase() {
  await server.database.query(`VACUUM INTO '${database.path}'`);
  await database.query('PRAGMA journal_mode = WAL');
}

it('refuses a second server on the same file, and the first goes on', async () => {
  const ada = await register(server);
  const maze = await ada.create('/v1/maze-games');
  await expectRefusal({ DATABASE_URL: server.database.url }, /another server is using it/);
  await ada.post(`${maze.url}/moves`, { move: 'pass' }).expect(200);
});

it('refuses a file that is no database', async () => {
  writeFileSync(database.path, 'Dear diary,\n'.repeat(100));
  await expectRefusedAndUntouched(/starmaze\.db: it is not an SQLite database/);
});

it('refuses a database from a newer release', async () => {
  await copyServersDatabase();
  await database.query("INSERT INTO migrations (timestamp, name) VALUES (9e12, 'Later9')");
  await expectRefusedAndUntouched(/newer release.*upgrade Starmaze/);
});

// Root may write anywhere, unless it gives up the capability to.
const isRoot = process.getuid() === 0;
const AS_USER = isRoot ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
const withPermissions = !isRoot || hasCommand('setpriv') ? it : it.skip;

withPermissions('refuses a folder that it may not write to', async () => {
  const folder = join(database.folder, 'locked');
  mkdirSync(folder, { mode: 0o555 });
  const env = { DATABASE_URL: `sqlite:${join(folder, 'data', 'starmaze.db')}` };
  await expectRefusal(env, /this user may not write to \S+locked\n/, AS_USER);
  expect(readdirSync(folder)).toEqual([]);
});

it('refuses a port that is in use, and leaves the games as they were', async () => {
  await (await register(server)).create('/v1/maze-games');
  await copyServersDatabase();
  const heads = await database.query('SELECT * FROM heads');
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const env = { DATABASE_URL: database.url, PORT: String(holder.address().port) };
  await expectRefusal(env, /the port is in use/).finally(() => holder.close());
  expect(await database.query('SELECT * FROM heads')).toEqual(heads);
});

it("takes REGISTRATION_KEY from Notepad's .env, though an empty one is exported", async () => {
  writeFileSync(join(database.folder, '.env'), '\ufeffREGISTRATION_KEY=sesame\r\n');
  const guarded = Object.assign(new TestServer(database, { REGISTRATION_KEY: '' }), {
    cwd: database.folder,
  });
  const enrol = (more) => new Client(guarded).post('/v1/players', { name: 'Ada', ...more });
  await guarded.start();
  try {
    await refusal(enrol(), 403, 'wrong-registration-key');
    await enrol({ registrationKey: 'sesame' }).expect(201);
  } finally {
    await guarded.stop('SIGKILL');
  }
});

it('stops cleanly when npm start gets a SIGTERM', async () => {
  const flags = [
    '--port=0',
    '--host=127.0.0.1',
    '--log-level=info',
    `--database-url=${database.url}`,
  ];
  const npm = spawn('npm', ['start', '--no-update-notifier', '--', ...flags], {
    cwd: new URL('../..', import.meta.url),
  });
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => expect(output).toContain('"listening"')).finally(() =>
    npm.kill('SIGTERM'),
  );
  // The pipes close only once the server has exited too.
  await once(npm, 'close');
  expect(output).toContain('"stopped"');
});

it('refuses a bad setting by name, before it makes any file', async () => {
  const env = { DATABASE_URL: database.url, RATE_LIMIT: 'lots' };
  await expectRefusal(env, /RATE_LIMIT \(--rate-limit\) must be a whole number/);
  expect(contents(database)).toEqual([]);
});
