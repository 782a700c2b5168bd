import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { eventually } from '../../support/eventually.js';
import { LAUNCHER } from '../../support/program.js';

export const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\x1b[${letter}`);

/** The player starts at (2, 2). Right and up eats one cookie, and down twice from there the other. */
export const BOARD = '5\n#####\n#  *#\n#   #\n#  *#\n#####\n';

const FAKE_TTY = new URL('fake-tty.js', import.meta.url).href;

/** One run of `starmaze play`. */
class Run {
  output = '';
  errors = '';

  constructor(child) {
    this.child = child;
    child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (this.errors += text));
    this.ended = once(child, 'close').then(([code]) => Object.assign(this, { code }));
  }

  get gameId() {
    return /--continue (\S+)/.exec(this.output)[1];
  }

  /** The lines in the window. The client only ever clears it, or rewrites a whole line. */
  get window() {
    const lines = [];
    const drawn = this.output.split('\x1b[2J').at(-1).split('\x1b[?1049l')[0];
    for (const change of drawn.split(/.\[(?=\d+;1H)/).slice(1)) {
      lines[parseInt(change) - 1] = stripVTControlCharacters(change.replace(/^\d+;1H/, ''));
    }
    return lines;
  }

  type(keys) {
    this.child.stdin.write(keys);
    return this;
  }

  async shows(text) {
    await eventually(() => expect(this.window.join('\n') + this.errors).toContain(text));
    return this;
  }
}

/** A user who has a new folder in each test. PORT is 0, so no other server is ever tried. */
export function useUser() {
  const runs = [];
  const user = {
    write: (name, content) => writeFileSync(join(user.folder, name), content),

    /** Starts a game that reads its keys from a pipe. */
    startPiped: (args, env) => start([LAUNCHER, 'play', ...args], [], env),

    /** Pipes the keys into a game, and waits for the program to exit. */
    pipe(keys, args, env) {
      const run = user.startPiped(args, env);
      run.child.stdin.on('error', () => undefined).end(keys);
      return run.ended;
    },

    /** Starts a game in a terminal, and waits for its first picture. */
    open: (args, env) =>
      start(['--import', FAKE_TTY, LAUNCHER, 'play', ...args], ['ipc'], env).shows('Score'),
  };

  function start(args, moreStdio, env) {
    const child = spawn(process.execPath, args, {
      cwd: user.folder,
      env: { XDG_CONFIG_HOME: user.folder, PORT: '0', ...env },
      stdio: ['pipe', 'pipe', 'pipe', ...moreStdio],
      // Ctrl-Z stops the whole process group, which must not be Jest's.
      detached: true,
    });
    runs.push(new Run(child));
    return runs.at(-1);
  }

  beforeEach(() => {
    user.folder = mkdtempSync(join(tmpdir(), 'starmaze-play-'));
    user.write('Board.txt', BOARD);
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
