import { register } from '../../support/client.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { BOARD, DOWN, RIGHT, UP, useUser } from './run.js';

const ENTERED = '<raw>\x1b[?1049h\x1b[?25l\x1b[?7l';
const RESTORED = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l<cooked>';

const server = useServer();
const user = useUser();
const open = (args = ['Board.txt'], env = {}) => user.open(['--server', server.url, ...args], env);
const modesOf = ({ output }) => [
  output.split(ENTERED).length - 1,
  output.split(RESTORED).length - 1,
];

it('redraws in place, in colour, and leaves the last picture up until q', async () => {
  const run = await open();
  await run.type(RIGHT + UP).shows('Score 10 ');
  expect(run.window.map((line) => line.trim())).toContain('##    @ ##');
  expect(run.output).toContain('\x1b[34;44m##');
  await run.type(DOWN + DOWN).shows('You won!');
  expect(modesOf(run)).toEqual([1, 0]);
  expect((await run.type('q').ended).output).toContain(`${RESTORED}You won, with 120 points.\n`);
});

it.each(['q', '\x03'])(
  'says that a ghosts’ bot is thinking, and leaves it at once for %j',
  async (key) => {
    const run = await open(['--start-screen', '2', '--ghosts', 'while read -r line; do :; done']);
    await run.type(' ').shows('The bot is thinking');
    const { output, errors } = await run.type(key).ended;
    expect([output, errors]).toEqual([expect.stringContaining(' --ghosts '), '']);
  },
);

it('uses no colour under NO_COLOR', async () => {
  expect((await open(['Board.txt'], { NO_COLOR: '1' })).output).not.toMatch(/\[[\d;]+m/);
});

it('keeps the player in view on a board larger than the window, at any size', async () => {
  user.write('Big.txt', `100\n*${' '.repeat(99)}\n${`${' '.repeat(100)}\n`.repeat(99)}`);
  const run = await open(['Big.txt']);
  await run.shows('more ← ↑ ↓ →');
  run.type(RIGHT.repeat(50) + DOWN.repeat(50));
  await eventually(() => expect(run.window[21]).toBe(`${' '.repeat(79)}@`));

  run.child.send({ columns: 30, rows: 8 });
  await eventually(() => expect(run.window).toHaveLength(8));
  expect(run.window[5]).toBe(`${' '.repeat(29)}@`);
  expect(Math.max(...run.window.map(({ length }) => length))).toBe(30);
});

it("shows a game's name as text", async () => {
  const ada = await register(server);
  const { id } = await ada.create('/v1/maze-games', { name: 'left\u202eright' });
  const run = await open(['--token', ada.token, '--continue', id]);
  await run.shows('left\\u202eright');
});

it.each([
  ['q', (run) => run.type('q'), 0],
  ['Ctrl-C', (run) => run.type('\x03'), 130],
  ['SIGTERM', (run) => run.child.kill('SIGTERM'), 143],
  ['SIGHUP', (run) => run.child.kill('SIGHUP'), 129],
  ['a crash', (run) => run.child.send({ crash: 'a fault' }), 1],
])('restores the terminal after %s', async (_exit, leave, code) => {
  const run = await open();
  leave(run);
  expect((await run.ended).code).toBe(code);
  expect(modesOf(run)).toEqual([1, 1]);
});

it('gives the terminal back for Ctrl-Z, and takes it again afterwards', async () => {
  const run = await open();
  run.type('\x1a');
  await eventually(() => {
    run.child.kill('SIGCONT');
    expect(modesOf(run)).toEqual([2, 1]);
  });
  await run.type(RIGHT + UP).shows('Score 10 ');
});

it('waits out a restart of the server, and plays the keys typed meanwhile', async () => {
  const run = await open(['Board.txt', '--retry-seconds', '600']);
  await server.stop('SIGKILL');
  await run.type(RIGHT).shows('Trying again');
  run.type(UP);
  await server.start();
  await run.shows('Score 10 ');
});

it('drops the keys meant for a position that was played on elsewhere', async () => {
  const ada = await register(server);
  const board = await ada.create('/v1/boards', { text: BOARD });
  const game = await ada.create('/v1/maze-games', { boardId: board.id });
  const run = await open(['--token', ada.token, '--continue', game.id]);
  await ada.ok('POST', `${game.url}/moves`, { move: 'right' });
  await run.type('   ').shows('played on elsewhere');
  await run.type(UP).shows('Score 10 ');
  expect(await ada.ok('GET', game.url)).toMatchObject({ moveCount: 2 });
});

it('drops the keys typed before a new screen was shown', async () => {
  const ada = await register(server);
  user.write('Two.txt', `${BOARD}\n${BOARD}`);
  const run = await open(['Two.txt', '--token', ada.token]);
  await run.type(`${RIGHT}${UP}${DOWN}${DOWN}   q`).ended;
  const game = await ada.ok('GET', `/v1/maze-games/${run.gameId}`);
  expect(game).toMatchObject({ screen: 2, moveCount: 4 });
});

it('restores the terminal when the server stays away, at once for q', async () => {
  const [patient, hasty] = [await open(['--retry-seconds', '1']), await open()];
  await server.stop('SIGKILL');
  await Promise.all([patient.type(' ').ended, hasty.type(' q').ended]);
  expect(patient).toMatchObject({ code: 1, errors: expect.stringContaining('does not respond') });
  expect(hasty).toMatchObject({ code: 0, errors: '' });
  for (const run of [patient, hasty]) expect(run.output).toContain(`${RESTORED}Saved with`);
});
