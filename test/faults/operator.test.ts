import { jest } from '@jest/globals';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Client, register } from '../support/client.js';
import { createDatabase } from '../support/database.js';
import { TestServer, useServer } from '../support/server.js';
import { expectSoundDatabase, hasCommand, LOCKSTEP, starmaze, PATIENCE_MS } from './support.js';

jest.setTimeout(PATIENCE_MS);
const server = useServer();
let spare;
beforeEach(async () => (spare = await createDatabase()));
afterEach(() => spare.drop());

const run = (...args) => starmaze(args, { DATABASE_URL: server.database.url });

function expectRefusal({ code, stdout, stderr }, line) {
  expect(stdout + stderr).toMatch(/^starmaze: .*\n$/);
  expect(stderr).toMatch(line);
  expect(code).toBe(1);
}

describe('backup', () => {
  it('copies every game while moves go on, and a server starts on the copy', async () => {
    const ada = await register(server);
    const { url } = await ada.create('/v1/galaxies', LOCKSTEP);
    const war = await ada.ok('POST', `${url}/advance`, { cycles: 600 });
    const maze = await ada.create('/v1/maze-games');
    const move = () => ada.ok('POST', `${maze.url}/moves`, { move: 'pass' });
    const seen = [(await move()).game];

    let result;
    void run('backup', spare.path).then((ended) => (result = ended));
    while (!result) seen.push((await move()).game);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(spare.path) });
    expect(readdirSync(spare.folder)).toEqual(['starmaze.db']);
    expect(statSync(spare.path).mode & 0o077).toBe(0);
    await expectSoundDatabase(spare);

    const restored = new Client(await new TestServer(spare).start(), ada.token);
    try {
      expect(await restored.ok('GET', url)).toEqual(war);
      expect(seen).toContainEqual(await restored.ok('GET', maze.url));
      await restored.post(`${url}/advance`).expect(200);
    } finally {
      await restored.server.stop();
    }
  });

  it('never replaces a file', async () => {
    writeFileSync(spare.path, 'precious');
    expectRefusal(await run('backup', spare.path), /the file exists/);
    expect(readFileSync(spare.path, 'utf8')).toBe('precious');
  });

  (hasCommand('prlimit') ? it : it.skip)('leaves nothing behind when space runs out', async () => {
    const env = { DATABASE_URL: server.database.url };
    const result = await starmaze(['backup', spare.path], env, ['prlimit', '--fsize=70000']);
    expectRefusal(result, /cannot back up to/);
    expect(readdirSync(spare.folder)).toEqual([]);
  });
});

it('lists the players, and gives one a new token that ends the old', async () => {
  const grace = await register(server, 'Grace Hopper');
  await grace.get('/v1/players/me').expect(200);
  const { stdout } = await run('players');
  expect(stdout).toMatch(
    new RegExp(`^id\tregistered\tname\n[^]*${grace.id}\t\\S+Z\tGrace Hopper\n`),
  );

  const token = (await run('new-token', grace.id)).stdout.trim();
  await grace.get('/v1/players/me').expect(401);
  expect(await new Client(server, token).ok('GET', '/v1/players/me')).toMatchObject({
    id: grace.id,
  });
});

it('escapes what a terminal would obey in a name or an error', async () => {
  await register(server, '\u202egpj.exe');
  expect((await run('players')).stdout).toContain('\t\\u202egpj.exe\n');
  expectRefusal(await run('players', '--database-url', 'sqlite:\x1b[2J.db'), /\\u001b\[2J\.db/);
});

it('refuses a token for a player who does not exist', async () => {
  expectRefusal(await run('new-token', 'nobody'), /no player has this id/);
});

it('refuses a database that no server has made, and does not make one', async () => {
  const list = () => starmaze(['players', '--database-url', spare.url]);
  expectRefusal(await list(), /there is no such file/);
  expect(existsSync(spare.path)).toBe(false);
  writeFileSync(spare.path, '');
  expectRefusal(await list(), /no server has used it yet/);
  expect(readFileSync(spare.path, 'utf8')).toBe('');
});
