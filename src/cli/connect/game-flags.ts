import { type Command, Option } from 'commander';
import { wholeNumber } from '../../server/config/parsers.js';
import { parsedBy, withSettings } from '../options.js';

/** The flags that say where a game is, and which side and moment of it are meant, as commander parses them. */
export interface GameFlags {
  at?: number;
  side?: string;
  server?: string;
  token?: string;
  host?: string;
  port?: string;
  databaseUrl?: string;
}

export const GAME_ARGUMENT =
  "a save file, a game of the last run such as seed3-bot1-pack, or a game's id";

/**
 * Adds the flags that `findGame` reads.
 * @param at describes `--at`
 */
export function withGameFlags(command: Command, at: string): Command {
  command
    .option('--at <number>', at, parsedBy(wholeNumber(0, 2 ** 31 - 1)))
    .option('--side <side>', 'which side, such as red or blue, in a game that has two')
    .optionsGroup('For a game on a server or in a database:')
    .addOption(
      new Option('--server <url>', 'a running server (default: the one at HOST and PORT)').env(
        'STARMAZE_URL',
      ),
    )
    .addOption(
      new Option('--token <token>', 'the player (default: a remembered one who has a seat)').env(
        'STARMAZE_TOKEN',
      ),
    );
  return withSettings(command, 'host', 'port', 'databaseUrl');
}
