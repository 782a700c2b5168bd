import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { eventually } from '../../support/eventually.js';
import { LAUNCHER } from '../../support/program.js';

const TEST_BOT = fileURLToPath(new URL('test-bot.js', import.meta.url));

export const botWords = (behaviour) => [process.execPath, TEST_BOT, behaviour];
export const botLine = (behaviour) => `'${process.execPath}' '${TEST_BOT}' ${behaviour}`;

/** A process that is dead but not yet reaped does not count. */
export const isRunning = (pid) =>
  new RegExp(`^ *${pid} +[^Z ]`, 'm').test(execFileSync('ps', ['-A', '-o', 'pid=,stat=']));

/** A user who runs `starmaze` in a new folder in each test. PORT is 0, so no other server is tried. */
export function useUser() {
  const runs = [];
  const user = {
    read: (name) => readFileSync(join(user.folder, name), 'utf8'),
    write: (name, content) => writeFileSync(join(user.folder, name), content),
    remove: (name) => rmSync(join(user.folder, name)),
    /** The processes that a hanging bot has noted down. */
    pids: () => eventually(() => user.read('pids').trim().split('\n')),
    run: (...args) => user.start(...args).ended,

    start(...args) {
      const env = { PATH: process.env.PATH, XDG_CONFIG_HOME: user.folder, PORT: '0', ...user.env };
      const child = spawn(process.execPath, [user.program, ...args], { cwd: user.folder, env });
      const run = { child, output: '', errors: '' };
      child.stdout.setEncoding('utf8').on('data', (text) => (run.output += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (run.errors += text));
      run.ended = once(child, 'close').then(([code]) => Object.assign(run, { code }));
      run.says = (text) => eventually(() => expect(run.errors).toContain(text));
      runs.push(run);
      return run;
    },
  };

  beforeEach(() => {
    const folder = mkdtempSync(join(tmpdir(), 'starmaze-arena-'));
    Object.assign(user, { folder, program: LAUNCHER, env: {} });
  });
  afterEach(async () => {
    for (const run of runs.splice(0)) {
      run.child.kill('SIGKILL');
      await run.ended;
    }
    rmSync(user.folder, { recursive: true });
  });
  return user;
}

/** A galaxy bot that adds its game's id to the file `turns` at each turn. */
export const COUNTING_BOT = `while read -r line; do echo "$line" | cut -d'"' -f6 >>turns; sleep 0.02; echo '{"orders":[]}'; done`;

/** How many games were under way at once, at the most, going by the file that such bots wrote. */
export function mostAtOnce(turns) {
  const ids = turns.trimEnd().split('\n');
  const underWayAt = (index) =>
    new Set(ids.slice(0, index + 1).filter((id) => ids.lastIndexOf(id) >= index));
  return Math.max(...ids.map((_, index) => underWayAt(index).size));
}
