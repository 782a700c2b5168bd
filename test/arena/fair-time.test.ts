import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { COUNTING_BOT, mostAtOnce, useUser } from '../cli/runner/user.js';
import { eventually } from '../support/eventually.js';

const user = useUser();
const SHORT_WARS = ['--seeds=1', '--max-cycles=30', '--json'];
const ANSWER = `echo '{"orders":[]}'`;

it.each([
  [['--concurrency=1'], 1],
  [['--concurrency=3'], 3],
  [['--concurrency=8', '--jobs=1'], 2],
])('with %j has at most %d games under way', async (flags, most) => {
  const bots = [...'abcd'].map((name) => `${name}=${COUNTING_BOT}`);
  const { output } = await user.run('arena', 'galaxy', ...bots, ...SHORT_WARS, ...flags);
  expect(JSON.parse(output).items).toMatchObject(Array(4).fill({ played: 6, forfeits: 0 }));
  expect(mostAtOnce(user.read('turns'))).toBeLessThanOrEqual(most);
});

it('plays as many games at once as it may', async () => {
  const bot = `echo >>begun; until [ $(wc -l <begun) -ge 6 ]; do sleep 0.02; done; echo '{"move":"pass"}'`;
  const flags = ['--seeds=2', '--max-moves=1', '--concurrency=6', '--json'];
  const { output } = await user.run('arena', 'maze', `a=${bot}`, ...flags);
  expect(JSON.parse(output).items).toMatchObject([{ played: 6, forfeits: 0 }]);
});

it("suspends a bot's other processes while its rival thinks", async () => {
  const busy = `a=sleep 600 & echo $! >spare; while read -r _; do ${ANSWER}; done`;
  const state = 'sleep 0.1; [ -f spare ] && ps -o stat= -p $(cat spare) | cut -c1 >>states';
  const rival = `b=read -r _; ${ANSWER}; while read -r _; do ${state}; ${ANSWER}; done`;
  await user.run('arena', 'galaxy', busy, rival, ...SHORT_WARS, '--concurrency=1');
  expect(user.read('states')).toBe('T\n'.repeat(4));
});

(process.platform === 'linux' ? it : it.skip)(
  'gives games that run at once no core in common',
  async () => {
    const bot = `a=grep Cpus_allowed_list /proc/self/status >>cores; echo '{"move":"pass"}'`;
    const flags = ['--seeds=2', '--against=pack', '--max-moves=1'];
    await user.run('arena', 'maze', bot, ...flags);
    const lists = user.read('cores').trimEnd().split('\n');
    expect(lists).toEqual(Array(2).fill(expect.stringMatching(/:\t\d+$/)));
    expect(new Set(lists).size).toBe(Math.min(2, availableParallelism()));
  },
);

it('charges nobody for the time for which it was itself stopped', async () => {
  const bot = `a=read -r _; echo >asked; until [ -f go ]; do sleep 0.02; done; echo '{"move":"pass"}'`;
  const clock = ['--turn-timeout-seconds=3', '--bank-seconds=0'];
  const flags = ['--seeds=1', '--against=pack', '--max-moves=1', ...clock, '--json'];
  const run = user.start('arena', 'maze', bot, ...flags);
  await eventually(() => user.read('asked'));
  run.child.kill('SIGSTOP');
  await setTimeout(3500);
  run.child.kill('SIGCONT');
  user.write('go', '');
  expect(JSON.parse((await run.ended).output).items).toMatchObject([{ played: 1, forfeits: 0 }]);
});
