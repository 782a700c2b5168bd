import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import { type BotCommand, signalGroup, spawnGroup, wordsOf } from './process-group.js';
import { type Sandbox, sandboxed } from './sandbox/bubblewrap.js';
import { watchMemory } from './sandbox/memory.js';
import { SYSTEM_CALL_FILTER } from './sandbox/system-calls.js';

/** A shell or a sandbox exits with this plus the number of the signal that killed its program. */
const SIGNAL_CODES = 128;

export interface Program {
  command: BotCommand;
  /** All of its environment variables. It inherits none from this process. */
  env: NodeJS.ProcessEnv;
  /** Where it starts, unless it has a sandbox. Default: the working folder. */
  cwd?: string;
  sandbox?: Sandbox;
}

/** @param onExcess is told if the program has passed a limit of its sandbox, and must be killed */
export function startProgram(
  { command, env, cwd, sandbox }: Program,
  onExcess: (reason: string) => void,
): ChildProcessWithoutNullStreams {
  if (!sandbox) return spawnGroup(command, env, { cwd });
  const words = sandboxed(sandbox, wordsOf(command));
  const child = spawnGroup(words, env, { extraInput: SYSTEM_CALL_FILTER });
  watchMemory(child, onExcess);
  return child;
}

export function killProgram(child: ChildProcessWithoutNullStreams): void {
  signalGroup(child, 'SIGKILL');
  // A child that has left the group would keep them open.
  for (const pipe of child.stdio) pipe?.destroy();
}

/** Tells why a program has ended, in words that complete "The bot …", and then resolves. */
export function onEnd(child: ChildProcess, tell: (reason: string) => void): Promise<unknown> {
  child.on('error', ({ message }) => tell(`could not be started: ${message}`));
  child.on('close', (code, signal) => tell(signal ? `was killed by ${signal}` : exitOf(code ?? 0)));
  // A write fails if the program has exited, which `close` reports.
  child.stdin?.on('error', () => undefined);
  return new Promise((resolve) => child.on('close', resolve).on('error', resolve));
}

function exitOf(code: number): string {
  const signal = Object.entries(constants.signals).find(([, id]) => id === code - SIGNAL_CODES);
  return `exited with code ${code}${signal ? ` (${signal[0]})` : ''}`;
}
