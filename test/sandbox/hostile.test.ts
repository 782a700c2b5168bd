import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { useTeacher, WALKER } from '../cli/grade/teacher.js';
import { writeTree } from '../grading/folders.js';
import { eventually } from '../support/eventually.js';

const teacher = useTeacher('--full=1');

/** Grades programs in Python that print what they found and exit, and gives the last line of each. */
async function outcomesOf(programs: Record<string, string>): Promise<Record<string, string>> {
  const imports = 'import ctypes, mmap, os, socket, subprocess, time';
  for (const [name, code] of Object.entries(programs))
    teacher.collect({ [`${name}.py`]: `${imports}\n${code}` });
  const { marks } = await teacher.grade();
  return Object.fromEntries(
    Object.keys(programs).map((name) => [name, marks[name].reason.split('\n').at(-1)]),
  );
}

const MISSING = expect.stringContaining('No such file');
const READ_ONLY = expect.stringMatching(/Read-only|Permission denied/);
/** A time to sleep for, by which the test finds its processes. They end by themselves if it fails. */
const uniqueSleep = () => `sleep 60.${randomInt(1e9)}`;
const countOf = (command: string) =>
  execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line === command).length;

it("shows nothing of a rival, the database, the run or the teacher's environment", async () => {
  writeTree(teacher.folder, { 'class/rival/run': WALKER, 'data/starmaze.db': 'marks' });
  teacher.env = { TEACHERS_KEY: 'hunter2' };
  const { folder } = teacher;
  expect(
    await outcomesOf({
      reader: `print(open('${folder}/class/rival/run').read())`,
      database: `print(open('${folder}/data/starmaze.db').read())`,
      runs: `print(os.listdir('${folder}/data/runs'))`,
      settings: `print(open('/etc/passwd').read())`,
      environment: `print(subprocess.getoutput('cat /proc/*/environ /proc/*/cmdline 2>&1 | grep -ac -e hunter[2] -e secret[=]'))`,
    }),
  ).toEqual({
    reader: MISSING,
    database: MISSING,
    runs: MISSING,
    settings: MISSING,
    environment: '0',
  });
});

it('lets a bot write only to a bounded temporary folder', async () => {
  const outside = `${teacher.folder}/written`;
  const fill = (folder: string) =>
    `for n in range(40): open(f'${folder}/{n}', 'wb').write(bytes(10 << 20))`;
  expect(
    await outcomesOf({
      outside: `open('${outside}', 'w')`,
      own: `open('/submission/.build/kept', 'w')`,
      root: `open('/written', 'w')`,
      devices: `open('/dev/written', 'w')`,
      temporary: fill('/tmp'),
      shared: fill('/dev/shm'),
      mounts: `print(subprocess.getoutput('unshare -U true'))`,
    }),
  ).toEqual({
    outside: MISSING,
    own: READ_ONLY,
    root: READ_ONLY,
    devices: READ_ONLY,
    temporary: expect.stringContaining('No space left'),
    shared: expect.stringContaining('No space left'),
    mounts: expect.stringContaining('unshare failed'),
  });
  expect(existsSync(outside)).toBe(false);
});

it("has no way to a port on the teacher's machine", async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const caller = `socket.create_connection(('127.0.0.1', ${server.address().port}), 5)`;
  const outcomes = await outcomesOf({ caller }).finally(() => server.close());
  expect([outcomes.caller, connections]).toEqual([expect.stringContaining('refused'), 0]);
});

it('bounds the processes and the memory, of one process and of all together', async () => {
  const sleep = uniqueSleep();
  const { sleepers, ...others } = await outcomesOf({
    sleepers: `started = []\ntry:\n for _ in range(300): started.append(subprocess.Popen('${sleep}'.split()))\nexcept OSError: pass\nprint(len(started))`,
    large: 'bytearray(4 << 30)',
    forks: `os.fork(); os.fork(); held = b'x' * (400 << 20); time.sleep(30)`,
    mapped: `held = mmap.mmap(-1, 4 << 30)\nfor _ in range(1500): held.write(bytes(1 << 20))\ntime.sleep(30)`,
    unmapped: `os.memfd_create('held')`,
    cores: `own = os.sched_getaffinity(0); os.sched_setaffinity(0, range(1024)); print(own == os.sched_getaffinity(0))`,
  });
  expect(Number(sleepers)).toBeGreaterThan(50);
  expect(Number(sleepers)).toBeLessThan(64);
  expect(others).toEqual({
    large: 'MemoryError',
    forks: expect.stringContaining('used more than 1024 MiB'),
    mapped: expect.stringContaining('used more than 1024 MiB'),
    unmapped: expect.stringContaining('not implemented'),
    cores: 'True',
  });
  expect(countOf(sleep)).toBe(0);
});

it("keeps a compiler from a rival's files, and bounds its memory and its output", async () => {
  teacher.collect({
    'rival/bot.c': 'int main(void) {}',
    'copier.c': `#include "${teacher.folder}/class/rival/bot.c"`,
    'endless.c': '#include "/dev/zero"\nint main(void) {}',
    'huge.c': 'char all[200 << 20] = {1};\nint main(void) {}',
  });
  const { marks } = await teacher.grade();
  expect(marks.copier.reason).toEqual(MISSING);
  expect(marks.endless.reason).toMatch(/does not compile.*memory/s);
  expect(marks.huge.reason).toMatch(/does not compile.*File size limit/s);
});

it('carries nothing from one game to the next, and leaves no process behind', async () => {
  const sleep = uniqueSleep();
  const once =
    'for file in seen /tmp/seen /dev/shm/seen; do [ -e $file ] && exit 1; touch $file; done';
  teacher.collect({ 'a/run': `${once}\nsetsid ${sleep} &\n${WALKER}` });
  expect((await teacher.grade('--seeds=3')).items).toMatchObject([{ played: 3, forfeits: 0 }]);
  expect(countOf(sleep)).toBe(0);
});

it('ends the bots when grade is killed', async () => {
  const sleep = uniqueSleep();
  teacher.collect({ 'a/run': `setsid ${sleep} & ${sleep}` });
  const run = teacher.startGrading();
  await eventually(() => expect(countOf(sleep)).toBe(2));
  run.child.kill('SIGKILL');
  await eventually(() => expect(countOf(sleep)).toBe(0));
});

it('gives each bot of arena --sandbox only what its command names', async () => {
  const bot = `cat ada/notes bots/*.sh data/starmaze.db 2>/dev/null | grep -c '^MARK' >&2\nMARK=1\n`;
  const orders = `while read -r _; do echo '{"orders":[]}'; done`;
  writeTree(teacher.folder, {
    'ada/notes': 'MARK\n'.repeat(5),
    'ada/bot.sh': bot + orders,
    'bots/bo.sh': bot + orders,
    'bots/cy.sh': bot + orders,
    'data/starmaze.db': 'MARK\n'.repeat(100),
  });
  const bots = [
    'ada=cd ada && cd .. && sh ada/bot.sh',
    "bo=sh 'bots/bo.sh'",
    `cy=sh ${join(teacher.folder, 'bots/cy.sh')}`,
  ];
  const flags = ['--sandbox', '--seeds=1', '--max-cycles=100', '--verbose', '--json'];
  const { output, errors } = await teacher.run(
    'arena',
    'galaxy',
    ...bots,
    'example:starter',
    ...flags,
  );
  const seen = Array.from(
    errors.matchAll(/^(\w+), seed0.*: (\d+)$/gm),
    ([, name, count]) => `${name} ${count}`,
  );
  expect(new Set(seen)).toEqual(new Set(['ada 5', 'bo 1', 'cy 1']));
  expect(JSON.parse(output).items.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
});
