import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { BotCommand } from '../../bots/process-group.js';

const EXECUTABLE = 0o111;

/** The path of a file is run as it is, whatever is in it. Any other text is a line for the shell. */
export const commandOf = (text: string): BotCommand => (isFileToRun(text) ? [resolve(text)] : text);

/** A bare name may also be a program on the PATH, so it means the file only if that can be run. */
export function isFileToRun(path: string): boolean {
  const file = existsSync(path) ? statSync(path) : undefined;
  return file?.isFile() === true && (path !== basename(path) || (file.mode & EXECUTABLE) !== 0);
}

/** Whether the shell knows this word as a command, which may be one of its own, such as `cd`. */
export function isProgram(word: string): boolean {
  const [program, ...args] =
    process.platform === 'win32' ? ['where', '/q'] : ['/bin/sh', '-c', 'command -v -- "$1"', 'sh'];
  return isFileToRun(word) || spawnSync(program, [...args, word]).status === 0;
}
