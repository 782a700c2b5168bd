import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import type { Bot } from '../bots/bot-game.js';
import { namesBuiltIn } from '../bots/built-in-bot.js';
import type { Mount, SandboxBase } from '../bots/sandbox/bubblewrap.js';
import { isWithin, readOnly } from '../bots/sandbox/mounts.js';
import { RUNS } from './run-folder.js';

/** A quoted word, or a bare one. */
const SHELL_WORD = /'([^']*)'|"([^"]*)"|([^\s'";&|<>()=:]+)/g;
/** The sandbox has its own of these. */
const PROVIDED = ['/dev', '/proc'];

/**
 * Gives each bot a sandbox with the files and folders that its command names, and the folder of each
 * such file. A folder is left out if it holds the user's own files, or those of another bot.
 */
export function inSandboxes<Entrant extends Bot>(bots: Entrant[], base: SandboxBase): Entrant[] {
  const workingFolder = process.cwd();
  const shown = [...PROVIDED, ...base.mounts.map(({ path }) => path)];
  const isShown = (path: string) =>
    !isWithin(path, workingFolder) && shown.some((folder) => isWithin(path, folder));
  const named = bots.map((bot) => pathsNamedBy(bot).filter((path) => !isShown(path)));

  return bots.map((bot, index) => {
    const own = named[index] ?? [];
    const rivals = named.flat().filter((path) => !own.includes(path));
    const guarded = [resolve(RUNS), homedir(), tmpdir(), ...rivals];
    const mayShow = (path: string) => !guarded.some((other) => isWithin(other, realpathSync(path)));
    const paths = own
      .map((path) => (statSync(path).isFile() && mayShow(dirname(path)) ? dirname(path) : path))
      .filter(mayShow);
    const start: Mount = { kind: 'folder', path: workingFolder };
    const mounts = [...base.mounts, start, ...readOnly(paths)];
    return { ...bot, env: base.env, sandbox: { mounts, workingFolder } };
  });
}

function pathsNamedBy({ command }: Bot): string[] {
  if (namesBuiltIn(command)) return [];
  const words =
    typeof command === 'string'
      ? Array.from(command.matchAll(SHELL_WORD), ([, ...forms]) => forms.join(''))
      : command;
  return words.map((word) => resolve(word)).filter(existsSync);
}
