import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { useUser } from '../runner/user.js';

const user = useUser();
const server = useServer();

const answering = (answer) => `while read -r line; do echo thinking >&2; echo '${answer}'; done`;
const STILL = answering('{"move":"pass"}');
const IDLE = answering('{"orders":[]}');
const MAZE = ['maze', `<b>Ada=${STILL}`, '--seeds', '1', '--against', 'pack', '--max-moves=20'];
const WAR = ['galaxy', `a=${IDLE}`, `b=${IDLE}`, '--seeds', '1', '--max-cycles', '30'];

const inFolder = (...names) => join(user.folder, ...names);
const get = (url) => fetch(url, { redirect: 'manual' });

beforeEach(() => {
  mkdirSync(inFolder('temp'));
  user.env = { TMPDIR: inFolder('temp') };
});

async function arena(...args) {
  const { output, code } = await user.run('arena', ...args, '--json');
  expect(code).toBe(0);
  return JSON.parse(output).games;
}

async function replay(...args) {
  const run = user.start('replay', ...args);
  await eventually(() => expect(run.output + run.errors).toContain('Ctrl-C'));
  return Object.assign(run, { link: /http:\S+/.exec(run.output)[0] });
}

/** Follows a link to the web client's address, and reads the game as that page would. */
async function follow(link) {
  const [url, route] = (await get(link)).headers.get('location').split('/#');
  const [path, query] = route.split('?');
  const { token, at } = Object.fromEntries(new URLSearchParams(query));
  const headers = { Authorization: `Bearer ${token}` };
  const read = async (rest) => (await fetch(`${url}/v1${path}${rest}`, { headers })).json();
  return { url, token, at: Number(at), game: await read(''), debug: await read('/debug') };
}

it("opens an arena's game at its key moment, by links that hold no token", async () => {
  const [{ file, players }] = await arena(...MAZE);
  const [{ keyAt }] = players;
  for (const opener of ['xdg-open', 'open']) {
    user.write(opener, '#!/bin/sh\necho "$@" >opened');
    chmodSync(inFolder(opener), 0o755);
  }
  user.env.PATH = `${user.folder}:${process.env.PATH}`;
  user.write('.env', 'REGISTRATION_KEY=closed');

  const run = await replay('seed0-bot1-pack');
  const { token, at, game, debug } = await follow(run.link);
  expect([at, game.status, game.name]).toEqual([keyAt, 'lost', 'seed0-bot1-pack']);
  expect(debug.items[0]).toMatchObject({ at: 0, log: 'thinking' });
  expect(run.output).toContain(`starmaze rerun ${file} --at ${keyAt} -- COMMAND`);

  const opened = await eventually(() => /^http\S+(?=\n)/.exec(user.read('opened'))[0]);
  expect(run.output + opened).not.toContain(token);
  expect(new URL((await get(opened)).headers.get('location'), opened).href).toBe(run.link);
  for (const link of [opened, new URL('/', opened), run.link.replace('key=', 'key=x')]) {
    expect((await get(link)).status).toBe(403);
  }

  expect(readdirSync(inFolder('temp'))).toHaveLength(1);
  run.child.kill('SIGINT');
  expect(await run.ended).toMatchObject({ code: 130, errors: '' });
  expect(readdirSync(inFolder('temp'))).toEqual([]);
  expect(readdirSync(inFolder('data'))).toEqual(['runs']);
});

it('finds a game by its id, and shows either side, beside another replay', async () => {
  const [{ gameId }] = await arena(...WAR);
  const open = (side) => replay(gameId, '--side', side, '--at', '10', '--no-open');
  const [red, blue] = await Promise.all([open('red'), open('blue')]);
  expect(await follow(red.link)).toMatchObject({ at: 10, game: { you: 'red', cycle: 30 } });
  const { game, debug } = await follow(blue.link);
  expect(game).toMatchObject({ you: 'blue', cycle: 30 });
  expect(debug.items).toContainEqual({ at: 0, side: 'blue', log: 'thinking' });

  red.child.kill('SIGTERM');
  blue.child.kill('SIGHUP');
  expect([(await red.ended).code, (await blue.ended).code]).toEqual([143, 129]);
  expect(readdirSync(inFolder('temp'))).toEqual([]);
});

it('lists the games of the last run, even of one that has no standings', async () => {
  await arena(...WAR);
  const [{ file, players, score }] = await arena(...MAZE);
  user.remove(join(file, '../../standings.json'));

  const { link } = await replay('--no-open');
  const page = await (await get(link)).text();
  expect(page).toContain('<td>seed0-bot1-pack</td><td>&lt;b&gt;Ada</td><td>pack</td><td>loss</td>');
  const gameLink = new URL(/href="(.+?)"/.exec(page)[1].replaceAll('&amp;', '&'), link);
  expect(await follow(gameLink)).toMatchObject({ at: players[0].keyAt, game: { score } });
});

it("uses the remembered token of the side's bot on a server, and on no other", async () => {
  const [{ gameId }] = await arena(...WAR, '--server', server.url);
  for (const side of ['red', 'blue']) {
    const run = await replay(gameId, '--server', server.url, '--side', side, '--no-open');
    expect(await follow(run.link)).toMatchObject({
      url: server.url,
      game: { id: gameId, you: side },
    });
    expect(run.output).toContain(`rerun ${gameId} --side ${side} --server ${server.url} --`);
  }

  user.write('starmaze/tokens', user.read('starmaze/tokens').replaceAll(server.url, '$&0'));
  const { errors } = await user.run('replay', gameId, '--server', server.url);
  expect(errors).toContain(`there is no game ${gameId}`);
});

it('uses the token that `starmaze bot` has remembered with its link', async () => {
  const organiser = await register(server);
  const setup = { game: 'maze', seeds: 1, opponents: ['pack'], maxMoves: 5 };
  const { id, inviteCode } = await organiser.ok('POST', '/v1/tournaments', setup);
  const invitation = `${server.url}/#/tournaments/${id}?inviteCode=${inviteCode}`;
  const bot = user.start('bot', invitation, '--', 'sh', '-c', STILL);
  await eventually(async () => {
    expect((await organiser.ok('GET', `/v1/tournaments/${id}`)).entries).toHaveLength(1);
  });
  await organiser.ok('POST', `/v1/tournaments/${id}/start`);
  await bot.ended;
  const [{ gameId }] = (await organiser.ok('GET', `/v1/tournaments/${id}/games`)).items;

  // A second name on one machine is remembered only with its link.
  user.write('starmaze/tokens', user.read('starmaze/tokens').replace(/^\S+ \S+\n/gm, ''));
  const { link } = await replay(gameId, '--port', new URL(server.url).port, '--no-open');
  expect((await follow(link)).debug.items[0]).toMatchObject({ log: 'thinking' });
});

it('shows a game in a database, and leaves the database free for a server', async () => {
  const database = ['--database-url', 'sqlite:games.db'];
  const [{ gameId }] = await arena(...MAZE, ...database);
  const { link } = await replay(gameId, ...database, '--no-open');
  expect((await follow(link)).game.id).toBe(gameId);
  await user.start('serve', ...database).says('is running at');
});

it('says what is wrong with its arguments, and creates nothing', async () => {
  const refusal = async (...args) => {
    const { code, errors } = await user.run('replay', ...args);
    expect(code).toBe(1);
    return errors;
  };
  const id = '019b76da-a800-7000-8000-0c5f3b7d2e41';
  user.write('notes.json', '{}');
  expect(await refusal()).toContain('there is no run in');
  expect(await refusal('temp')).toContain('temp is a folder');
  expect(await refusal('notes.json')).toContain('notes.json: this is not a Starmaze save');
  expect(await refusal(id)).toContain('give --server or --database-url');
  expect(await refusal(id, '--database-url', 'sqlite:none.db')).toContain('no such file');
  expect(await refusal(id, '--database-url', 'postgres:///games')).toContain('Start one on');
  expect(readdirSync(user.folder, { recursive: true }).sort()).toEqual(['notes.json', 'temp']);

  const [{ file }] = await arena(...WAR);
  expect(await refusal(file, '--at', '31')).toContain('from 0 to 30');
  expect(await refusal(file, '--side', 'green')).toContain('--side must be red or blue');
  expect(await refusal('seed9-bot1-bot2')).toContain('is not a file, an id, or a game of');
});
