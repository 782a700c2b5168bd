import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BotCommand } from '../../bots/process-group.js';
import { OperatorError } from '../../server/config/operator-error.js';

const EXECUTABLE = 0o111;
const EXAMPLES = ['starter', 'strong'];

/** The path of a file is run as it is, whatever is in it. Any other text is a line for the shell. */
export function commandOf(text: string): BotCommand {
  if (isFileToRun(text)) return [resolve(text)];
  // A lone program takes the shell's place, so it stays in the process group that is suspended.
  const [, program] = /^([\w./-]+)(?: [^;&|\n]*)?$/.exec(text) ?? [];
  return program && findCommand(program).includes('/') ? `exec ${text}` : text;
}

/** A command that was given in quotes, as one word, may be a file's path or a line for the shell. */
export const commandOfWords = (words: string[]): BotCommand =>
  words.length === 1 ? commandOf(words.join()) : words;

/** The command of the example bot that `line` names, as `example:strong` does. */
export function exampleCommand(game: string, line: string): string[] | undefined {
  const example = /^example:(.*)$/.exec(line)?.[1];
  if (example === undefined) return undefined;
  if (!EXAMPLES.includes(example)) {
    throw new OperatorError(
      `the examples are ${EXAMPLES.map((it) => `example:${it}`).join(' and ')}`,
    );
  }
  const file = new URL(`../../../examples/bots/${game}-${example}.js`, import.meta.url);
  return [process.execPath, fileURLToPath(file)];
}

/** A bare name may also be a program on the PATH, so it means the file only if that can be run. */
export function isFileToRun(path: string): boolean {
  const file = existsSync(path) ? statSync(path) : undefined;
  return file?.isFile() === true && (path !== basename(path) || (file.mode & EXECUTABLE) !== 0);
}

export const isProgram = (word: string): boolean => isFileToRun(word) || findCommand(word) !== '';

/** Gives a program's path, the name of one of the shell's own commands, such as `cd`, or else nothing. */
function findCommand(word: string): string {
  const [program, ...args] =
    process.platform === 'win32' ? ['where'] : ['/bin/sh', '-c', 'command -v -- "$1"', 'sh'];
  const { status, stdout } = spawnSync(program, [...args, word], { encoding: 'utf8' });
  return status === 0 ? stdout : '';
}
