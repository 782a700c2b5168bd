import { fileURLToPath } from 'node:url';
import { OperatorError } from '../../server/config/operator-error.js';
import { escapeControls } from '../../engine/escape-controls.js';
import type { BotCommand } from '../../bots/process-group.js';

const EXAMPLES = ['starter', 'strong'];
const MAX_DEFAULT_NAME = 40;

export interface NamedBot {
  name: string;
  command: BotCommand;
}

/** Reads the `BOT` arguments. A bot with no name is called by its command. */
export function parseBots(game: string, args: string[]): NamedBot[] {
  const taken = new Set<string>();
  return args.map((argument) => {
    const [, given, rest = argument] = /^([\p{L}\p{M}\p{N}_.-]+)=(.*)$/su.exec(argument) ?? [];
    const line = rest.trim();
    if (!line) throw new OperatorError(`the bot "${argument}" has no command`);

    const base = given ?? defaultName(line);
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base} (${copy})`;
    taken.add(name.toLowerCase());
    return { name, command: exampleCommand(game, line) ?? line };
  });
}

/** A long command keeps its end, which usually names the bot's file. */
function defaultName(line: string): string {
  const characters = Array.from(escapeControls(line.replace(/\s+/g, ' ')));
  if (characters.length <= MAX_DEFAULT_NAME) return characters.join('');
  return `…${characters.slice(1 - MAX_DEFAULT_NAME).join('')}`;
}

function exampleCommand(game: string, line: string): string[] | undefined {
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
