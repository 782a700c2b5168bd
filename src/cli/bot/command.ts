import { Command, Option } from 'commander';
import { MAX_GAMES_AT_ONCE } from '../../contest/limits.js';
import { wholeNumber } from '../../server/config/parsers.js';
import { parsedBy, tokenOption } from '../options.js';
import type { BotOptions } from './bot-options.js';

export function botCommand(): Command {
  return new Command('bot')
    .description("enter somebody's tournament, and play all my games with a bot")
    .usage('[options] <link> -- <command...>')
    .argument('<link>', 'the invitation, such as "http://…/#/tournaments/ID?inviteCode=CODE"')
    .argument(
      '<command...>',
      'a program that reads a line of JSON and prints one, or example:starter, example:strong or builtin:NAME',
    )
    .option(
      '--name <name>',
      'my name in the standings, unless the link has one (default: my login)',
    )
    .option(
      '--jobs <number>',
      'how many games to play at once',
      parsedBy(wholeNumber(1, MAX_GAMES_AT_ONCE)),
      1,
    )
    .option('--again', 'begin my next attempt, on new seeds, if the tournament allows one')
    .option('--yes', "take the link's entry without asking whether it is mine")
    .addOption(tokenOption())
    .addOption(
      new Option(
        '--registration-key <key>',
        'the key to register with, if the server needs one',
      ).env('REGISTRATION_KEY'),
    )
    .option('--verbose', "show the bot's debug output, with its game and move")
    .action(async (link: string, command: string[], options: BotOptions) =>
      (await import('./bot.js')).runBot(link, command, options),
    );
}
