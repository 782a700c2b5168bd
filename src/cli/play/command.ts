import { Command, Option } from 'commander';
import {
  anyWholeNumber,
  LEGEND_HELP,
  serverOption,
  settingsFrom,
  tokenOption,
  withSettings,
} from '../options.js';
import type { PlayOptions } from './play-options.js';

const NEW_GAME_FLAGS = ['board', 'legend', 'seed', 'startScreen'];

export function playCommand(): Command {
  const command = new Command('play')
    .description('play the maze in this terminal, with the arrow keys and space')
    .argument('[board-file]', 'a board file (default: the built-in board)')
    .option('--legend <legend>', LEGEND_HELP)
    .option('--board <id>', 'a board that is on the server already')
    .option(
      '--ghosts <strategy>',
      "from easy to hard: random, chase, pack (the default), master; or else a bot's command",
    )
    .option(
      '--seed <number>',
      'the same seed and moves give the same game (default: random)',
      anyWholeNumber,
    )
    .option('--start-screen <number>', 'the screen to begin on (default: 1)', anyWholeNumber)
    .addOption(
      new Option(
        '-c, --continue [id]',
        'continue a saved game (default: the newest unfinished one)',
      ).conflicts(NEW_GAME_FLAGS),
    )
    .addOption(
      new Option('--list', 'list my saved games').conflicts([
        ...NEW_GAME_FLAGS,
        'ghosts',
        'continue',
      ]),
    )
    .addOption(serverOption())
    .addOption(tokenOption())
    .option('--player-name <name>', 'the name to register with', 'Terminal player')
    .option(
      '--retry-seconds <number>',
      'how long to wait for an unreachable server',
      anyWholeNumber,
      30,
    );

  return withSettings(command, 'host', 'port', 'databaseUrl', 'registrationKey').action(
    async (boardFile: string | undefined, options: PlayOptions) => {
      if (boardFile !== undefined && (options.continue ?? options.list ?? options.board)) {
        command.error('error: a board file cannot be used with --continue, --list or --board');
      }
      if (boardFile === undefined && options.legend) {
        command.error('error: --legend needs a board file');
      }
      const { host, port, databaseUrl, registrationKey } = options;
      const settings = settingsFrom({ host, port, databaseUrl, registrationKey });
      await (await import('./play.js')).play(boardFile, options, settings);
    },
  );
}
