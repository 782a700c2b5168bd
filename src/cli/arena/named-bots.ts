import type { NamedBot } from '../../bots/local-game.js';
import { nameKey } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { commandOf, exampleCommand, isFileToRun, isProgram } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';

/**
 * Reads the `BOT` arguments. A bot with no name is called by its command.
 * @param shorten makes a command into a name
 */
export function parseBots(
  game: string,
  args: string[],
  shorten = (line: string) => line,
): NamedBot[] {
  const taken = new Set<string>();
  const env = botEnvironment();
  return args.map((argument) => {
    const { given, line } = splitName(argument);
    if (!line) throw new OperatorError(`the bot "${argument}" has no command`);

    const base =
      given?.replace(/\p{Cc}/gu, escapeControls) ??
      shorten(escapeControls(line.replace(/\s+/g, ' ')));
    let name = base;
    for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${base} (${copy})`;
    taken.add(nameKey(name));
    return { name, command: exampleCommand(game, line) ?? commandOf(line), env };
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
