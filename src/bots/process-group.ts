import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | string[];

/** Variables that a bot does not inherit, since they would let it act as its owner. */
const SECRETS = ['STARMAZE_TOKEN', 'REGISTRATION_KEY', 'DATABASE_URL'];

/**
 * Starts a watchdog, and then becomes the bot. Descriptor 3 is a pipe that closes when this program
 * ends, even by SIGKILL. The watchdog then kills its own process group, which is the bot's.
 */
const WITH_WATCHDOG = '( (read _ <&3; kill -s KILL 0) & ) >/dev/null 2>&1; exec "$@" 3<&-';

/** Starts a command in a process group of its own, which Ctrl-C in the terminal does not reach. */
export function spawnGroup(command: BotCommand): ChildProcessWithoutNullStreams {
  const inherited = Object.entries(process.env).filter(([name]) => !SECRETS.includes(name));
  // Python holds back what it prints to a pipe, so a bot that forgets to flush would seem to hang.
  const env = { PYTHONUNBUFFERED: '1', ...Object.fromEntries(inherited) };

  if (process.platform === 'win32') {
    const line = typeof command === 'string' ? command : command.map((w) => `"${w}"`).join(' ');
    return spawn(line, { env, shell: true, windowsHide: true });
  }
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  return spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', ...words], {
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

/** Kills a process that `spawnGroup` started, and all that it has started. */
export function killGroup({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has exited already.
  }
}
