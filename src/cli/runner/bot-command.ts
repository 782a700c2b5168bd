import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuiltIn } from '../../bots/built-in-bot.js';
import type { BotCommand } from '../../bots/process-group.js';
import { contestOf, otherSeatOf, type Seating } from '../../contest/tournament.js';
import { OperatorError } from '../../server/config/operator-error.js';

const EXECUTABLE = 0o111;
const EXAMPLES = ['starter', 'strong'];

/** The path of a file is run as it is, whatever is in it. Any other text is a line for the shell. */
function commandOf(text: string): BotCommand {
  if (isFileToRun(text)) return [resolve(text)];
  // A lone program takes the shell's place, so it stays in the process group that is suspended.
  const [, program] = /^([\w./-]+)(?: [^;&|\n]*)?$/.exec(text) ?? [];
  return program && findCommand(program).includes('/') ? `exec ${text}` : text;
}

/**
 * The command of a bot for this seat. One word, as when it was given in quotes, may name a bot that
 * comes with Starmaze, or be a file's path or a line for the shell.
 */
export function botCommand(seating: Seating, words: string[]): BotCommand | BuiltIn {
  const [text = ''] = words;
  if (words.length > 1) return words;
  const [, kind, name = ''] = /^(example|builtin):(.*)$/.exec(text) ?? [];
  if (kind === undefined) return commandOf(text);

  const contest = contestOf(seating);
  const known = kind === 'example' ? EXAMPLES : builtInNames(seating);
  if (!known.includes(name)) {
    const names = known.map((each) => `${kind}:${each}`).join(', ');
    const isOtherSeat = kind === 'builtin' && contest.opponents.includes(name);
    const problem = isOtherSeat
      ? `${text} needs --seat ${contest.sides[1]}`
      : `there is no ${text}`;
    throw new OperatorError(`${problem}. For this seat there are ${names}`);
  }
  const { game } = seating;
  if (kind === 'builtin') return { game, level: name };
  const family = contest === contestOf({ game }) ? game : `${game}-${contest.sides[0]}`;
  const file = new URL(`../../../examples/bots/${family}-${name}.js`, import.meta.url);
  return [process.execPath, fileURLToPath(file)];
}

/** The built-in opponents that can take this seat. */
export const builtInNames = (seating: Seating): readonly string[] =>
  contestOf(otherSeatOf(seating)).opponents;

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
