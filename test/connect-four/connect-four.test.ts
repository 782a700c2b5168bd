import { build } from 'esbuild';
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import request from 'supertest';
import { createDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { MAIN, TestServer } from '../support/server.js';

const REGISTER = 'dist/test/connect-four.js';
const env = { NODE_OPTIONS: `--import ${pathToFileURL(REGISTER).href}` };
const GAMES = '/v1/connect-four-games';
let server;

/** Leaves the game's imports of `src` to the build, so that it joins the registry that runs. */
const useBuiltSource = {
  name: 'use-built-source',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/src\// }, ({ path }) => ({ path: path.slice(3), external: true })),
};

beforeAll(async () => {
  await build({
    entryPoints: ['test/connect-four/register.ts'],
    outfile: REGISTER,
    bundle: true,
    format: 'esm',
    keepNames: true,
    tsconfig: 'tsconfig.json',
    plugins: [useBuiltSource],
  });
  server = Object.assign(new TestServer(await createDatabase(), env), { script: MAIN });
  await server.start();
});
afterAll(() => server.dispose());

/** A new player. The usual test client would refuse routes that `openapi.yaml` lacks. */
async function register(name) {
  const { token } = (await request(server.url).post('/v1/players').send({ name })).body;
  const send = (method, path, body) =>
    request(server.url)[method](path).auth(token, { type: 'bearer' }).send(body);
  const ok = (method) => async (path, body) => {
    const response = await send(method, path, body);
    if (!response.ok) throw new Error(response.text);
    return response.body;
  };
  return { send, get: ok('get'), post: ok('post') };
}

function sim(...requests) {
  const input = JSON.stringify(requests);
  return JSON.parse(execFileSync(process.execPath, [MAIN, 'sim'], { input, env }));
}

const SETTINGS = { seed: 3, opponent: 'greedy' };

async function playedGame(player) {
  const url = `${GAMES}/${(await player.post(GAMES, SETTINGS)).id}`;
  await player.post(`${url}/turns`, { column: 0 });
  return { url, game: await player.post(`${url}/turns`, { column: 6 }) };
}

it('is saved, and is the same after the server was killed', async () => {
  const ada = await register('Ada');
  const { url, game } = await playedGame(ada);
  expect(game).toMatchObject({ discs: 4, you: 'yellow', version: 3 });
  await server.restart('SIGKILL');
  expect(await ada.get(url)).toEqual(game);
  expect((await ada.get(`${url}?at=1`)).columns[0]).toEqual(['yellow']);
});

it('refuses a malformed turn, and a turn after the end', async () => {
  const ada = await register('Ada');
  const { url } = await playedGame(ada);
  await ada.send('post', `${url}/turns`, { column: 7 }).expect(400);
  expect(await ada.post(`${url}/resign`)).toMatchObject({ winner: 'red', discs: 4 });
  await ada.send('post', `${url}/turns`, { column: 1 }).expect(409);
});

it('is forked, also where the built-in opponent is to move', async () => {
  const ada = await register('Ada');
  const { url } = await playedGame(ada);
  const { columns } = await ada.get(`${url}?at=2`);
  for (const at of [1, 2]) {
    const fork = await ada.post(`${url}/fork`, { at });
    expect(fork).toMatchObject({ columns, origin: { kind: 'fork', at } });
    expect(await ada.post(`${GAMES}/${fork.id}/turns`, { column: 3 })).toMatchObject({ discs: 4 });
  }
});

it('is exported and imported, and an edited save is refused', async () => {
  const [ada, bob] = [await register('Ada'), await register('Bob')];
  const { url, game } = await playedGame(ada);
  const save = await ada.get(`${url}/export`);
  const imported = await bob.post(`${GAMES}/import`, save);
  expect(imported).toMatchObject({ columns: game.columns, origin: { kind: 'import', at: 4 } });
  expect(await bob.get(`${GAMES}/${imported.id}/export`)).toEqual(save);

  save.journal[0].column = 1;
  const { body } = await bob.send('post', `${GAMES}/import`, save).expect(422);
  expect(body.code).toBe('invalid-save');
});

it('is played through sim, as the server plays it', async () => {
  const ada = await register('Ada');
  const { url } = await playedGame(ada);
  const turn = (column) => ({ op: 'turn', game: 1, action: { column } });
  const [, first, , { result: file }] = sim(
    { op: 'create', game: 1, kind: 'connect-four', settings: SETTINGS },
    turn(0),
    turn(6),
    { op: 'save', game: 1 },
  );
  expect(first.result).toEqual({ refusals: [], waitingFor: ['yellow'], result: null });
  expect(JSON.parse(file)).toEqual(await ada.get(`${url}/export`));
  const [, loaded] = sim(
    { op: 'load', game: 2, kind: 'connect-four', file },
    { op: 'view', game: 2 },
  );
  expect(loaded.result).toMatchObject({ discs: 4 });
});

it('lets sim play both sides to a win', () => {
  const turns = [0, 1, 0, 1, 0, 1, 0].map((column, index) => {
    return { op: 'turn', game: 1, faction: ['yellow', 'red'][index % 2], action: { column } };
  });
  const [, outOfTurn, ...played] = sim(
    { op: 'create', game: 1, kind: 'connect-four' },
    turns[1],
    ...turns,
  );
  expect(outOfTurn.error.code).toBe('wrong-moment');
  expect(played.at(-1).result.result).toEqual({ winner: 'yellow', endReason: 'four-in-a-row' });
});

it.each(['in memory', 'on a server'])('is rated in a round robin %s', async (where) => {
  // Each takes the first or the last of `openColumns`. A shell starts far sooner than Node.
  const bot = (trim) =>
    `while read -r line; do open=\${line#*'"openColumns":['}; open=\${open%%]*}; echo "{\\"column\\":\${open${trim}}}"; done`;
  const args = ['arena', 'connect-four', `left=${bot('%%,*')}`, `right=${bot('##*,')}`, '--json'];
  const flags = ['--against=greedy', '--seeds=3', '--secret=s'];
  if (where === 'on a server') flags.push(`--server=${server.url}`, '--jobs=6');
  const home = mkdtempSync(join(tmpdir(), 'starmaze-'));
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...args, ...flags], {
    env: { ...env, PATH: process.env.PATH, HOME: home },
    cwd: home,
  });

  const [first, ...others] = JSON.parse(stdout).items;
  expect(first).toMatchObject({ name: 'greedy', builtIn: true, played: 12 });
  for (const entrant of others) {
    expect(entrant).toMatchObject({ played: 12, remaining: 0, forfeits: 0 });
    expect(entrant.rating).toBeLessThan(first.rating);
    // Neither bot blocks, so between them whoever begins wins.
    expect(entrant.against.find(({ name }) => name !== 'greedy').score).toBe(0.5);
  }
});

it('times only the side that is on turn, which forfeits', async () => {
  const [ada, bob] = [await register('Ada'), await register('Bob')];
  const clock = { turnTimeoutSeconds: 0.05, bankSeconds: 0 };
  const setup = { game: 'connect-four', format: 'round-robin', seeds: 1, ...clock };
  const { id, inviteCode } = await ada.post('/v1/tournaments', setup);
  const url = `/v1/tournaments/${id}`;
  for (const player of [ada, bob]) await player.post(`${url}/entries`, { inviteCode });
  await ada.post(`${url}/start`);

  await eventually(async () => {
    for (const player of [ada, bob]) await player.post(`${url}/turns`, { limit: 2 });
    const lostByYellow = expect.objectContaining({ winner: 'red', endReason: 'timeout' });
    expect((await ada.get(`${url}/games`)).items).toEqual([lostByYellow, lostByYellow]);
  });
});
