import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import crossSpawn from 'cross-spawn';

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | string[];

/**
 * Starts a watchdog, and then becomes the bot. Descriptor 3 is a pipe that closes when this program
 * ends, even by SIGKILL. The watchdog then kills its own process group, which is the bot's.
 */
const WITH_WATCHDOG = '( (read _ <&3; kill -s KILL 0) & ) >/dev/null 2>&1; exec "$@" 3<&-';

/** Starts a command in a process group of its own, which Ctrl-C in the terminal does not reach. */
export function spawnGroup(
  command: BotCommand,
  environment: NodeJS.ProcessEnv,
): ChildProcessWithoutNullStreams {
  // Python holds back what it prints to a pipe, so a bot that forgets to flush would seem to hang.
  const env = { PYTHONUNBUFFERED: '1', ...environment };

  if (process.platform === 'win32') {
    const options = { env, windowsHide: true };
    if (typeof command === 'string') return spawn(command, { ...options, shell: true });
    // Node's own `spawn` cannot start a `.cmd` file, and does not quote arguments for a shell.
    const [program = '', ...args] = command;
    return crossSpawn(program, args, options) as ChildProcessWithoutNullStreams;
  }
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  return spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', ...words], {
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

/** Kills a process that `spawnGroup` started, and all that it has started. */
export function killGroup({ pid, exitCode, signalCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    // Windows may give the id of a process that has exited to another program at once.
    const isRunning = exitCode === null && signalCode === null;
    if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has exited already.
  }
}
