import { Command, InvalidArgumentError, Option } from 'commander';
import { settingsFrom, withSettings } from '../cli/options.js';
import { messageOf } from '../config/operator-error.js';
import { wholeNumber } from '../config/parsers.js';

export interface PlayOptions {
  continue?: string | true;
  list?: true;
  board?: string;
  legend?: string;
  ghosts?: string;
  seed?: number;
  startScreen?: number;
  server?: string;
  token?: string;
  playerName: string;
  retrySeconds: number;
  host?: string;
  port?: string;
  databaseUrl?: string;
  registrationKey?: string;
}

const NEW_GAME = ['board', 'legend', 'ghosts', 'seed', 'startScreen'];

export function playCommand(): Command {
  const command = new Command('play')
    .description('play the maze in this terminal, with the arrow keys and space')
    .argument('[board-file]', 'a board file (default: the built-in board)')
    .option('--legend <legend>', "how to read the file's other symbols, such as H:empty,D:wall")
    .option('--board <id>', 'a board that is on the server already')
    .option('--ghosts <strategy>', 'from easy to hard: random, chase, pack (default: pack)')
    .option('--seed <number>', 'the same seed and moves give the same game', number)
    .option('--start-screen <number>', 'the screen to begin on (default: 1)', number)
    .addOption(
      new Option('-c, --continue [id]', 'go on with a saved game (default: the newest)').conflicts(
        NEW_GAME,
      ),
    )
    .addOption(new Option('--list', 'list my saved games').conflicts([...NEW_GAME, 'continue']))
    .addOption(
      new Option('--server <url>', 'default: the one at HOST and PORT, or else its own').env(
        'STARMAZE_URL',
      ),
    )
    .addOption(new Option('--token <token>', 'play as this player').env('STARMAZE_TOKEN'))
    .option('--player-name <name>', 'the name to register with', 'Terminal player')
    .option('--retry-seconds <number>', 'how long to wait for a server that is away', number, 30);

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

function number(text: string): number {
  try {
    return wholeNumber(0, 2 ** 32 - 1)(text);
  } catch (error) {
    throw new InvalidArgumentError(`It must be ${messageOf(error)}.`);
  }
}
