import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { SETTINGS } from '../../src/server/config/settings.js';
import { LAUNCHER } from '../support/program.js';

export const starmaze = async (...args) =>
  (await promisify(execFile)(process.execPath, [LAUNCHER, ...args])).stdout;

/** All that an operator's script may rely on: settings, commands with their required arguments, and flags. */
export async function commandLine() {
  const settings = Object.values(SETTINGS).map(({ variable }) => `${variable}=…`);
  return [...settings, ...(await usages([]))];
}

async function usages(words) {
  const help = await starmaze(...words, '--help');
  const command = ['starmaze', ...words].join(' ');
  const valuesIn = (text) => ' …'.repeat(text.split('<').length - 1);
  const found = [command + valuesIn(/^Usage: .*/m.exec(help)[0])];

  for (const [, term] of help.matchAll(/^ {2}(-\S+(?: \S+)*)/gm)) {
    for (const [flag] of term.matchAll(/(?<!\S)-[\w-]+/g))
      found.push(`${command} ${flag}${valuesIn(term)}`);
  }
  const subcommands = help.split('\nCommands:\n')[1]?.split('\n\n')[0] ?? '';
  for (const [, name] of subcommands.matchAll(/^ {2}([\w-]+)/gm)) {
    if (name !== 'help') found.push(...(await usages([...words, name])));
  }
  return found;
}
