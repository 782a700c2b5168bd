import { type Command } from 'commander';
import { wholeNumber } from '../../server/config/parsers.js';
import { parsedBy, serverOption, tokenOption, withSettings } from '../options.js';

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
    .option(
      '--side <side>',
      "red or blue, or player or ghosts, in a game with two seats (default: the file's side, or your own)",
    )
    .optionsGroup('For a game on a server or in a database:')
    .addOption(serverOption('a running server (default: the one at HOST and PORT)'))
    .addOption(tokenOption('the player (default: a remembered one who has a seat)'));
  return withSettings(command, 'host', 'port', 'databaseUrl');
}
