import { nameKey, otherSeatOf, type Seating } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { GAMES } from '../../engine/games.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { botCommand, builtInNames, isFileToRun, isProgram } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';
import type { ArenaBot, ArenaOptions } from './arena-options.js';
import { ghostBotsOf } from './ghosts.js';

/** Checks the game, and gives the `BOT` arguments of the other seat, if bots take it. */
export function opponentsOf(game: string, options: ArenaOptions): string[] {
  const names = GAMES.map(({ name }) => name);
  if (!names.includes(game)) throw new OperatorError(`the game must be one of ${names.join(', ')}`);
  return ghostBotsOf(game, options);
}

/**
 * Reads the `BOT` arguments. A bot with no name is called by its command.
 * @param opponents the bots of the other seat, among which a built-in one needs no prefix
 * @param shorten makes a command into a name
 */
export function parseBots(
  seating: Seating,
  entrants: string[],
  opponents: string[],
  shorten = (line: string) => line,
): ArenaBot[] {
  const taken = new Set<string>();
  const env = botEnvironment();
  return [...entrants, ...opponents].map((argument, index) => {
    const isOpponent = index >= entrants.length;
    const seat = isOpponent ? otherSeatOf(seating) : seating;
    const { given, line } = splitName(argument);
    if (!line) throw new OperatorError(`the bot "${argument}" has no command`);

    const base =
      given?.replace(/\p{Cc}/gu, escapeControls) ??
      shorten(escapeControls(line.replace(/\s+/g, ' ')));
    let name = base;
    for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${base} (${copy})`;
    taken.add(nameKey(name));
    const word = isOpponent && builtInNames(seat).includes(line) ? `builtin:${line}` : line;
    return { name, command: botCommand(seat, [word]), env, ...(isOpponent && { isOpponent }) };
  });
}

/** What comes before the first `=` is a name, unless it is several words that begin a command. */
function splitName(argument: string): { given?: string; line: string } {
  const [before = '', ...after] = argument.split('=');
  const given = before.trim();
  const isCommand = /\s/.test(given) && beginsCommand(given);
  if (after.length === 0 || !given || isCommand || isFileToRun(argument))
    return { line: argument.trim() };
  return { given, line: after.join('=').trim() };
}

/** The shell would expand `$BOT` or `~/bot` into a program, and no name has a word such as `--depth`. */
function beginsCommand(words: string): boolean {
  const [, , quoted, bare] = /^\(?\s*(?:(["'])(.*?)\1|(\S+))/s.exec(words) ?? [];
  return /^["(]?[$~]|\s--?\w/.test(words) || isProgram(quoted ?? bare ?? '');
}
