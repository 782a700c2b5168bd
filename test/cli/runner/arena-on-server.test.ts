import { quote } from '../../../src/cli/connect/command-line.js';
import { eventually } from '../../support/eventually.js';
import { boardFile, CORRIDOR } from '../../support/maze-games.js';
import { useServer } from '../../support/server.js';
import { botLine, COUNTING_BOT, mostAtOnce, useUser } from './user.js';

const server = useServer();
const user = useUser();
const ON_CORRIDOR = ['--board', 'Board.txt', '--seeds', '2', '--against', 'pack'];
const IN_FILE = ['--database-url', 'sqlite:games.db'];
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

it('stops in mid-game at Ctrl-C on a temporary server, and resumes to the same standings', async () => {
  const args = [
    'arena',
    'maze',
    botLine('held'),
    ...ON_CORRIDOR,
    ...IN_FILE,
    '--jobs',
    '1',
    '--json',
  ];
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

it('has no more games under way than --concurrency, in a round robin of three', async () => {
  const bots = ['a', 'b', 'c'].map((name) => `${name}=${COUNTING_BOT}`);
  const flags = ['--seeds', '1', '--max-cycles', '20', '--against', 'easy', '--concurrency', '1'];
  const { output } = await arena('galaxy', ...bots, ...flags, '--json').ended;
  expect(JSON.parse(output).items).toMatchObject(Array(4).fill({ played: 6, forfeits: 0 }));
  expect(mostAtOnce(user.read('turns'))).toBe(1);
});

it('stops waiting for a bot that has given no first answer in three games', async () => {
  const clock = ['--turn-timeout-seconds', '1', '--bank-seconds', '0', '--jobs', '1'];
  const flags = ['--seeds', '6', '--against', 'pack', ...clock];
  const { output } = await arena('maze', 'a=echo >>starts; sleep 600', ...flags).ended;
  expect(user.read('starts')).toBe('\n\n\n');
  expect(output).toMatch(/a forfeited 3 games .*\n.*was not started/);
});

it.each([
  [['--against', 'kind'], '--against must be one of random, chase, pack'],
  [['--resume', 'nothing'], 'you have no tournament nothing'],
  [['--seeds', 'auto'], '--seeds auto plays in memory'],
])('refuses %j in one line', async (flags, reason) => {
  const { errors, code } = await arena('maze', 'true', ...flags).ended;
  expect([code, ...errors.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(reason)]);
});

it('prints commands that work in any folder when it was started through npm', async () => {
  user.env = { npm_command: 'exec' };
  const { output } = await user.run('arena', 'maze', botLine('good'), ...ON_CORRIDOR, ...IN_FILE);
  expect(output).toContain(`node ${quote(user.program)} serve`);
});
