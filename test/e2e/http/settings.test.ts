import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client, refusal, register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { boardFile, CORRIDOR } from '../../support/maze-games.js';
import { LAUNCHER } from '../../support/program.js';
import { useServer } from '../../support/server.js';

/** Runs the program in an empty folder, where it must fail to start, and gives what it says. */
async function complaint({ env = {}, flags = [], dotEnv }) {
  const cwd = mkdtempSync(join(tmpdir(), 'starmaze-test-'));
  if (dotEnv) writeFileSync(join(cwd, '.env'), dotEnv);
  const failure = await promisify(execFile)(process.execPath, [LAUNCHER, ...flags], {
    cwd,
    env,
    timeout: 50_000,
  })
    .catch((error) => error)
    .finally(() => rmSync(cwd, { recursive: true }));
  expect(failure.code).toBe(1);
  expect(failure.stderr).toMatch(/^.+\n$/);
  return failure.stderr;
}

describe('a bad setting', () => {
  it.each([
    ['PORT', '65536'],
    ['HOST', 'a b'],
    ['DATABASE_URL', 'game.db'],
    ['RATE_LIMIT', '-1'],
    ['CORS_ORIGINS', 'https://play.example/path'],
    ['LOG_LEVEL', 'loud'],
    ['MAX_GAMES', '0'],
  ])('stops the start with one line that names it: %s=%s', async (name, value) => {
    expect(await complaint({ env: { [name]: value } })).toMatch(
      new RegExp(`^starmaze: ${name} .*must be`),
    );
  });

  it('comes from a flag, or else the environment, or else .env', async () => {
    const [dotEnv, env, flags] = ['PORT=file\n', { PORT: 'environment' }, ['--port', 'flag']];
    expect(await complaint({ dotEnv })).toContain('not "file"');
    expect(await complaint({ dotEnv, env })).toContain('not "environment"');
    expect(await complaint({ dotEnv, env, flags })).toContain(
      'PORT (--port) must be a whole number from 0 to 65535, not "flag"',
    );
  });

  it('is not repeated when it may hold a password', async () => {
    expect(
      await complaint({ env: { DATABASE_URL: 'mysql://me:hunter2@localhost' } }),
    ).not.toContain('hunter2');
  });

  it('is named when its flag is unknown', async () => {
    expect(await complaint({ flags: ['--colour=red'] })).toContain('--colour');
  });
});

describe('a server with limits of its own', () => {
  const server = useServer({
    MAX_GAMES: '2',
    MAX_BOARDS: '2',
    CORS_ORIGINS: 'https://a.example,https://b.example',
  });

  it('says where to go next', () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(server.output).toContain(`${server.url}/docs`);
  });

  it('keeps its port from a second server, which says so', async () => {
    expect(await complaint({ env: { PORT: new URL(server.url).port } })).toContain(
      'the port is in use',
    );
  });

  it('admits only the listed origins', async () => {
    const from = (origin) => new Client(server).get('/v1/players/me').set('Origin', origin);
    await from('https://b.example')
      .expect('Access-Control-Allow-Origin', 'https://b.example')
      .expect('Vary', /Origin/);
    await from(server.url).expect(401);
    await from('https://c.example').expect(403);
    await from('http://localhost:5173').expect(403);
  });

  it.each([
    ['/v1/maze-games', {}],
    ['/v1/boards', { text: boardFile(CORRIDOR) }],
  ])('gives racing requests to %s only the places that are free', async (url, body) => {
    const ada = await register(server);
    const responses = await Promise.all(Array.from({ length: 5 }, () => ada.post(url, body)));
    expect(responses.map(({ body }) => body.code ?? 'created').sort()).toEqual([
      ...Array(2).fill('created'),
      ...Array(3).fill('limit-reached'),
    ]);
    await ada.delete(responses.find(({ ok }) => ok).headers.location).expect(204);
    const twin = () => ada.post(url, body).set('Idempotency-Key', 'last place').expect(201);
    await Promise.all([twin(), twin(), twin()]);
  });

  it('counts forks and galaxies as games', async () => {
    const ada = await register(server);
    const game = await ada.create('/v1/maze-games');
    await ada.create('/v1/galaxies', { clock: { mode: 'lockstep' } });
    await refusal(ada.post(`${game.url}/fork`), 409, 'limit-reached');
  });
});

describe('a server with a rate limit', () => {
  const server = useServer({ RATE_LIMIT: '2' });
  const burst = (send) => Promise.all(Array.from({ length: 20 }, send));

  it('returns 429 to one who is too fast, and goes on serving the others', async () => {
    const [ada, bob] = [await register(server), await register(server)];
    await eventually(async () => {
      const refused = (await burst(() => ada.get('/v1/players/me'))).find(({ ok }) => !ok);
      expect(refused).toMatchObject({
        status: 429,
        body: { code: 'rate-limited' },
        headers: { 'retry-after': '1' },
      });
    });
    await bob.get('/v1/players/me').expect(200);
    await eventually(() => ada.get('/v1/players/me').expect(200));
  });

  it('lets a whole class register at once, and never refuses a health check', async () => {
    await burst(() => new Client(server).post('/v1/players', { name: 'Pupil' }).expect(201));
    await burst(() => new Client(server).get('/health').expect(200));
  });

  /** Sends until the first 429, and gives how many were let through. */
  async function allowance(url, options) {
    const send = async () => (await (await fetch(server.url + url, options)).json()).status !== 429;
    let count = 0;
    for (let passed = 20; passed === 20 && count < 3000; count += passed) {
      passed = (await burst(send)).filter(Boolean).length;
    }
    return count;
  }

  it('slows an address that keeps guessing, but not its valid tokens and keys', async () => {
    const ada = await register(server);
    const game = await ada.create('/v1/maze-games');
    const count = await allowance('/v1/players/me', { headers: { Authorization: 'Bearer guess' } });
    expect(count).toBeGreaterThanOrEqual(600);
    expect(count).toBeLessThan(3000);
    await ada.get(game.url).expect(200);
    await new Client(server).get(`${game.url}?watchKey=${game.watchKey}`).expect(200);
  });

  it('slows an address that keeps registering', async () => {
    const count = await allowance('/v1/players', { method: 'POST', body: '{"name":"Again"}' });
    expect(count).toBeGreaterThan(500);
    expect(count).toBeLessThan(3000);
  });
});
