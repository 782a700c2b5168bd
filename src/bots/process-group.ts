import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import crossSpawn from 'cross-spawn';

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | string[];

/**
 * Its input ends when this program does, even by SIGKILL. It then kills the bots last listed: each
 * one's process group, and the rest of its session, since a program such as `timeout` leaves the group.
 */
const WATCHDOG = `while read -r line; do bots=$line; done
  for bot in $bots; do kill -s KILL -- -$bot; pkill -KILL -s $bot; done`;
/** Becomes the bot only after a first line, which is sent once the watchdog knows of it. */
const WHEN_WATCHED = 'read -r _ && exec "$@"';

const groups = new Set<number>();
let watchdog: Socket | undefined;

export const wordsOf = (command: BotCommand): string[] =>
  typeof command === 'string' ? ['/bin/sh', '-c', command] : command;

interface Options {
  cwd?: string;
  /** What the command can read from file descriptor 3. Windows has none. */
  extraInput?: Uint8Array;
}

/** Starts a command in a session and process group of its own, which Ctrl-C in the terminal does not reach. */
export function spawnGroup(
  command: BotCommand,
  environment: NodeJS.ProcessEnv,
  { cwd, extraInput }: Options = {},
): ChildProcessWithoutNullStreams {
  // Python holds back what it prints to a pipe, so a bot that forgets to flush would seem to hang.
  // A `breakpoint()` that was left in would hang it too, since its debugger would wait on the bot's input.
  const env = { PYTHONUNBUFFERED: '1', PYTHONBREAKPOINT: '0', ...environment };

  if (process.platform === 'win32') {
    const options = { env, cwd, windowsHide: true };
    if (typeof command === 'string') return spawn(command, { ...options, shell: true });
    // Node's own `spawn` cannot start a `.cmd` file, and does not quote arguments for a shell.
    const [program = '', ...args] = command;
    return crossSpawn(program, args, options) as ChildProcessWithoutNullStreams;
  }
  const stdio = Array<'pipe'>(extraInput ? 4 : 3).fill('pipe');
  const args = ['-c', WHEN_WATCHED, 'sh', ...wordsOf(command)];
  const child = spawn('/bin/sh', args, { env, cwd, stdio, detached: true });
  const { pid } = child;
  if (pid === undefined) return child;
  if (extraInput) (child.stdio[3] as Socket).on('error', () => undefined).end(extraInput);
  groups.add(pid);
  updateWatchdog();
  child.stdin.write('\n');
  return child.on('exit', () => {
    // The bot's own children would run on, and keep its pipes open.
    signalGroup(child, 'SIGKILL');
    groups.delete(pid);
    updateWatchdog();
  });
}

/** Signals a process that `spawnGroup` started, and all that it has started. Windows can only kill. */
export function signalGroup(
  { pid, exitCode, signalCode }: ChildProcessWithoutNullStreams,
  signal: 'SIGSTOP' | 'SIGCONT' | 'SIGKILL',
): void {
  if (pid === undefined) return;
  // A bot that exits by itself has waited for its commands. Its id may be another program's by now.
  if (signal === 'SIGKILL' && exitCode === null && signalCode === null) {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else spawnSync('pkill', ['-KILL', '-s', String(pid)]);
  }
  try {
    if (groups.has(pid)) process.kill(-pid, signal);
  } catch {
    // The whole group has exited already.
  }
}

function updateWatchdog(): void {
  watchdog ??= startWatchdog();
  watchdog.write(`${[...groups].join(' ')}\n`);
}

function startWatchdog(): Socket {
  const child = spawn('/bin/sh', ['-c', WATCHDOG], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  // If somebody kills the watchdog, the next update starts another.
  return (child.stdin as Socket).unref().on('error', () => (watchdog = undefined));
}
