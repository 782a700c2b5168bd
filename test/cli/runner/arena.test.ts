import { quote } from '../../../src/cli/connect/command-line.js';
import { eventually } from '../../support/eventually.js';
import { boardFile, CORRIDOR } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import { botLine, isRunning, useUser } from './user.js';

const server = useServer();
const user = useUser();
const ON_CORRIDOR = ['--board', 'Board.txt', '--seeds', '2', '--against', 'pack'];
beforeEach(() => user.write('Board.txt', boardFile(CORRIDOR)));

const arena = (...args) => user.start('arena', '--server', server.url, ...args);

it('prints the standings, a verdict, each crash and a link, and writes the CSV', async () => {
  const bots = [`good=${botLine('good')}`, `bad=${botLine('crash')}`];
  const run = await arena('maze', ...bots, ...ON_CORRIDOR, '--csv', 'out.csv').ended;
  expect(run.errors).toContain('4 of 4 games played');
  expect(run.output).toMatch(/\n1 +good +120 +\d+ to \d+ +120 +2-0-0 +0 /);
  expect(run.output).toMatch(/good is .* ahead of bad: \+120 in score/);
  expect(run.output).toContain(
    'bad forfeited 2 games (seed 0 against pack, seed 1 against pack):\n' +
      '    The bot exited with code 3.\n    \\u001b[2JKeyError: 7',
  );
  expect(run.output + run.errors).not.toContain('\x1b');
  expect(user.read('out.csv')).toMatch(/^\ufeffrank,name,score.*\r\n1,good,120,/);
  expect(run.code).toBe(0);

  const [, path] = /Watch the games at \S+#(\S+)/.exec(run.output);
  expect((await fetch(`${server.url}/v1${path}`)).status).toBe(200);
});

it('plays the example bots in a round robin, and prints only JSON when asked', async () => {
  const flags = ['--seeds', '1', '--max-cycles', '5', '--json'];
  const { output } = await arena('galaxy', 'example:starter', 'example:strong', ...flags).ended;
  const row = { played: 2, draws: 2, forfeits: 0, rating: 1500, outputShare: 0.5 };
  expect(JSON.parse(output).items).toMatchObject([row, row]);
});

it('has example bots that score in the maze', async () => {
  const flags = ['--seeds', '1', '--against', 'pack', '--max-moves', '10', '--json'];
  const { output } = await arena('maze', 'example:starter', 'example:strong', ...flags).ended;
  const results = JSON.parse(output).items.map(({ score, forfeits }) => [score > 0, forfeits]);
  expect(results).toEqual([
    [true, 0],
    [true, 0],
  ]);
});

it('stops in mid-game at Ctrl-C with no server, and resumes to the same standings', async () => {
  const args = ['arena', 'maze', botLine('held'), ...ON_CORRIDOR, '--jobs', '1', '--json'];
  user.write('hold', '');
  const first = user.start(...args);
  await eventually(() => user.read('held'));
  first.child.kill('SIGINT');
  expect(await first.ended).toMatchObject({ code: 130, output: '' });

  user.remove('hold');
  const resumed = await user.run(...args, '--resume', /--resume (\S+)/.exec(first.errors)[1]);
  const unbroken = { played: 2, wins: 2, forfeits: 0, score: 120 };
  expect(JSON.parse(resumed.output).items).toMatchObject([unbroken]);
  expect(resumed.errors).toContain('starmaze serve');
}, 120_000);

it.each(['SIGTERM', 'SIGKILL'])("leaves no bot, nor a bot's child, after %s", async (signal) => {
  const run = arena('maze', botLine('hang'), ...ON_CORRIDOR, '--jobs', '1');
  const pids = await user.pids();
  expect(pids.map(isRunning)).toEqual([true, true]);
  run.child.kill(signal);
  await run.ended;
  await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
});

it.each([
  [['--against', 'kind'], '--against must be one of random, chase, pack'],
  [['--max-cycles', '5'], '--max-cycles is not for a maze'],
  [['--resume', 'nothing'], 'you have no tournament nothing'],
  [['--csv', 'no/such/folder.csv'], 'cannot write'],
])('refuses %j in one line', async (flags, reason) => {
  const { errors, code } = await arena('maze', 'true', ...flags).ended;
  expect([code, ...errors.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(reason)]);
});

it('prints commands that work in any folder when it was started through npm', async () => {
  user.env = { npm_command: 'exec' };
  const { output } = await user.run('arena', 'maze', botLine('good'), ...ON_CORRIDOR);
  expect(output).toContain(`node ${quote(user.program)} serve`);
});
