import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { BOARD, DOWN, LEFT, RIGHT, UP, useUser } from './run.js';

const server = useServer();
const user = useUser();
let ada;
beforeEach(async () => (ada = await register(server)));

const play = (keys, ...args) =>
  user.pipe(keys, ['--server', server.url, '--token', ada.token, ...args]);
const saved = (run) => ada.ok('GET', `/v1/maze-games/${run.gameId}`);

it('plays a board file to its end with arrows and space (M25)', async () => {
  const { output, code } = await play(`${RIGHT} ${UP}${DOWN}${DOWN}`, 'Board.txt');
  const pictures = output.split('\n\n');
  expect(pictures[0]).toBe(
    '#####\n#  *#\n# @ #\n#  *#\n#####\nScore: 0   Screen: 1 of 1   Lives: 3',
  );
  expect(pictures[3]).toBe(
    '#####\n#  @#\n#   #\n#  *#\n#####\nScore: 10   Screen: 1 of 1   Lives: 3',
  );
  expect(pictures.at(-1)).toBe('You won, with 120 points.\n');
  expect(code).toBe(0);
  expect((await ada.ok('GET', '/v1/boards')).items.map(({ id }) => id)).toEqual(['classic']);
});

it("draws the board after every turn, each ghost's too (M24)", async () => {
  const run = await play('  ', '--start-screen', '5', '--ghosts', 'chase', '--seed', '0');
  const { items } = await ada.ok('GET', `/v1/maze-games/${run.gameId}/turns?frames=true`);
  const pictures = run.output.split(/\nScore.*\n\n/).slice(0, -1);
  expect(items.length).toBeGreaterThanOrEqual(10);
  expect(pictures.slice(-10)).toEqual(items.slice(-10).map(({ frame }) => frame.join('\n')));
  expect((await saved(run)).setup).toMatchObject({
    startScreen: 5,
    ghostStrategy: 'chase',
    seed: 0,
  });
});

describe('against a bot that plays the ghosts', () => {
  const BOT = `while read -r line; do echo '{"ghosts":[]}'; read -r line; echo '{"ghosts":["up"]}'; done`;
  const lastMoves = async (run) =>
    (await ada.ok('GET', `/v1/maze-games/${run.gameId}/turns`)).items
      .slice(-2)
      .map(({ move }) => move);

  it('asks it again after a refusal, and continues with it', async () => {
    const run = await play('  ', '--start-screen', '2', '--ghosts', BOT);
    expect(run.output).toContain(' --ghosts ');
    expect(await lastMoves(run)).toEqual(['pass', 'up']);
    expect((await play(' ', '--continue', run.gameId)).errors).toContain('add --ghosts COMMAND');
    await play(' ', '--continue', run.gameId, '--ghosts', BOT);
    expect(await saved(run)).toMatchObject({ moveCount: 4, toMove: [] });
  });

  it('lets chase hunt if it fails, and says why', async () => {
    const run = await play('   ', '--start-screen', '2', '--ghosts', 'echo oops >&2; exit 3');
    expect(run.errors).toMatch(/exited with code 3[^]*oops/);
    expect(run.output).not.toContain('--ghosts');
    expect(await saved(run)).toMatchObject({ moveCount: 3, toMove: [] });
  });
});

it('loses no key behind a blocked move, and takes none after q', async () => {
  const run = await play(`${(LEFT + LEFT + RIGHT).repeat(100)}wq${DOWN}`, 'Board.txt');
  expect(await saved(run)).toMatchObject({ moveCount: 201, player: { x: 2, y: 1 } });
});

it.each([
  ['Russian', 'ВцыфЛдорйв'],
  ['Ukrainian', 'вціфлдорйв'],
  ['Hebrew', "\u05d2'\u05d3\u05e9\u05dc\u05da\u05d7\u05d9/\u05d2"],
])('takes the keys d, w, s, a, k, l, j, h and q on the %s layout', async (_, keys) => {
  const { journal } = await ada.ok(
    'GET',
    `/v1/maze-games/${(await play(keys, 'Board.txt')).gameId}/export`,
  );
  expect(journal.map(({ move }) => move).join(' ')).toBe('right up down left up right down left');
});

it('continues the newest unfinished game, or one by its id, and lists them', async () => {
  const [first, second] = [await play(LEFT, 'Board.txt'), await play(RIGHT, 'Board.txt')];
  expect((await play(UP, '--continue')).gameId).toBe(second.gameId);
  expect((await play('!', '--continue', first.gameId)).output).toContain('You lost');
  expect((await play('', '--list')).output.split('\n').slice(1, -1)).toEqual([
    `${second.gameId}\tplaying\t1/1\t10\tBoard.txt`,
    `${first.gameId}\tlost\t1/1\t0\tBoard.txt`,
  ]);
});

it('sends a board file as bytes, so that UTF-16 is read', async () => {
  user.write('Board.txt', Buffer.from(`\ufeff${BOARD.replaceAll('#', 'D')}`, 'utf16le'));
  expect((await play('', 'Board.txt', '--legend', 'D:wall')).output).toContain('# @ #');
});

it('shows a board error with its line and column, and no control character', async () => {
  user.write('Bad\x1b[2J.txt', BOARD.replace('#   #', '#  ?#'));
  const { errors, code } = await play('', 'Bad\x1b[2J.txt');
  expect(errors).toMatch(/^Bad\\u001b\[2J\.txt:4:4: error: /);
  expect(errors).not.toContain('\x1b');
  expect(code).toBe(1);
});

it.each([
  [['Missing.txt'], 'cannot read Missing.txt'],
  [['--ghosts', 'kind'], 'random, chase, pack'],
  [['--seed', '-1'], 'a whole number'],
  [['--continue'], 'no unfinished game'],
  [['Board.txt', '--continue'], 'cannot be used with'],
  [['--token', 'smt_wrong'], 'does not know this token'],
  [['--server', 'ftp://127.0.0.1'], 'http or https'],
])('refuses %j in one line', async (args, reason) => {
  const { errors, output, code } = await play('', ...args);
  expect(errors.trimEnd().split('\n')).toEqual([expect.stringContaining(reason)]);
  expect({ output, code }).toEqual({ output: '', code: 1 });
});

it('fails, and plays no further key, when its game was played on elsewhere', async () => {
  const game = await ada.create('/v1/maze-games');
  const run = user.startPiped([
    '--server',
    server.url,
    '--token',
    ada.token,
    '--continue',
    game.id,
  ]);
  await eventually(() => expect(run.output).toContain('Score'));
  await ada.ok('POST', `${game.url}/moves`, { move: 'pass' });
  run.child.stdin.end('   ');
  expect(await run.ended).toMatchObject({ code: 1, errors: expect.stringContaining('elsewhere') });
  expect(await saved(run)).toMatchObject({ moveCount: 1 });
});

it('plays a move once, though its response is lost, broken off, and then a 503', async () => {
  const faults = [
    (response) => response.destroy(),
    (response) => response.write('{"turns":', () => response.destroy()),
    (response) => response.writeHead(503).end(),
  ];
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request;
    const relay = forward(server.url + url, { method, headers }, (upstream) => {
      const fault = url.includes('/moves') && faults.shift();
      if (fault) upstream.resume().on('end', () => fault(response));
      else upstream.pipe(response.writeHead(upstream.statusCode, upstream.headers));
    });
    request.pipe(relay);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const run = await play(' ', 'Board.txt', '--server', `127.0.0.1:${proxy.address().port}`);
  proxy.close();
  expect(faults).toEqual([]);
  expect(await saved(run)).toMatchObject({ moveCount: 1 });
});
