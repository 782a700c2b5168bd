import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { botLine, isRunning, useUser } from '../cli/runner/user.js';
import { eventually } from '../support/eventually.js';

const user = useUser();

/**
 * It goes round a list of moves, so a process that took over in mid-game would play others.
 * It starts slowly, so that a run lasts long enough to be killed.
 */
const WITH_MEMORY = `a=sleep 0.15; while :; do for move in left up right right down left up; do read -r _ || exit; echo "{\\"move\\":\\"$move\\"}"; done; done`;
const ARGS = ['arena', 'maze', WITH_MEMORY, '--seeds=12', '--max-moves=40', '--secret=s', '--json'];

const marksOf = ({ output }) =>
  JSON.parse(output).items.map(({ entryId, meanTurnMs, ...marks }) => marks);

function theRun() {
  const [id] = readdirSync(join(user.folder, 'data/runs'));
  const games = join('data/runs', id, 'games');
  const files = readdirSync(join(user.folder, games)).filter((name) => name.endsWith('.gz'));
  const inodeOf = (name) => statSync(join(user.folder, games, name)).ino;
  return { id, games, files: Object.fromEntries(files.map((name) => [name, inodeOf(name)])) };
}

it('keeps the finished games through kills, and comes to the standings of an unbroken run', async () => {
  let kept = {};
  for (const signal of ['SIGKILL', 'SIGINT', 'SIGKILL']) {
    const run = user.start(
      ...ARGS,
      ...(Object.keys(kept).length > 0 ? ['--resume', theRun().id] : []),
    );
    await eventually(() =>
      expect(Object.keys(theRun().files).length).toBeGreaterThan(Object.keys(kept).length),
    );
    run.child.kill(signal);
    await run.ended;
    kept = theRun().files;
  }
  const resumed = await user.run(...ARGS, '--resume', theRun().id);
  expect(theRun().files).toMatchObject(kept);
  expect(readdirSync(join(user.folder, theRun().games))).toHaveLength(36);
  expect(marksOf(resumed)).toEqual(marksOf(await user.run(...ARGS)));
  expect(marksOf(resumed)).toMatchObject([{ played: 36 }]);
});

it('names a damaged file, and plays its game again once that is deleted', async () => {
  const args = [...ARGS, '--seeds=1'];
  const first = await user.run(...args);
  const { id, games } = theRun();
  const file = join(games, 'seed0-bot1-pack.json.gz');
  user.write(file, 'cut short');
  const refused = await user.run(...args, '--resume', id);
  expect([refused.code, refused.errors]).toEqual([
    1,
    expect.stringContaining(`cannot read ${file}`),
  ]);
  user.remove(file);
  expect(marksOf(await user.run(...args, '--resume', `data/runs/${id}/`))).toEqual(marksOf(first));

  const others = await user.run('arena', 'maze', 'b=true', '--resume', id);
  expect(others.errors).toContain('to resume, give the same game and bots: maze, with a');
});

it.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
  "leaves no bot, suspended or thinking, nor a bot's child, after %s",
  async (signal) => {
    const waiting = `a=echo $$ >>pids; read -r _; echo '{"orders":[]}'; sleep 600`;
    const run = user.start('arena', 'galaxy', waiting, botLine('hang'), '--concurrency=2');
    // Both games have the hanging bot and its child, and the other bot has been asked in one.
    await eventually(async () => expect(await user.pids()).toHaveLength(5));
    const pids = await user.pids();
    expect(pids.filter(isRunning)).toEqual(pids);
    run.child.kill(signal);
    const { errors } = await run.ended;
    expect(errors.includes('run the same command with --resume')).toBe(signal !== 'SIGKILL');
    await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
    expect(theRun().files).toEqual({});
  },
);

it.each([
  ['its time runs out', 1],
  ['the arena is killed', 60],
])('kills a bot that has left its process group when %s', async (_, seconds) => {
  const leave = `bash -c 'set -m; sleep 600 & echo $! >pids; wait'`;
  const flags = [
    '--seeds=1',
    '--against=pack',
    `--turn-timeout-seconds=${seconds}`,
    '--bank-seconds=1',
  ];
  const run = user.start('arena', 'maze', `a=${leave}; true`, ...flags);
  const pids = await user.pids();
  if (seconds > 1) run.child.kill('SIGKILL');
  await run.ended;
  await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
});
