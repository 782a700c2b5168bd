import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadEnvFile } from '../server/config/env-file.js';
import { messageOf } from '../server/config/operator-error.js';
import { type Parser, wholeNumber } from '../server/config/parsers.js';
import {
  flagOf,
  readSettings,
  SETTINGS,
  type SettingName,
  type Settings,
} from '../server/config/settings.js';

/** The environment as the user gave it, before `settingsFrom` adds what `.env` holds. */
export const INHERITED_ENVIRONMENT: NodeJS.ProcessEnv = { ...process.env };

/** What the server's settings mean to a command that uses a server, and does not serve. */
const MEANINGS_FOR_CLIENTS: Partial<Record<string, string>> = {
  port: 'the port at which to look for a running server; 0 looks for none',
  host: 'the address at which to look for it',
  databaseUrl: 'the database, as sqlite:PATH or postgres://…',
  registrationKey: 'the key to register with, if the server needs one',
};

/** Adds to a command the flags of the named settings, or of all settings if none is named. */
export function withSettings(command: Command, ...names: SettingName[]): Command {
  for (const [name, { variable, meaning, fallback }] of Object.entries(SETTINGS)) {
    const isNamed = names.some((wanted) => wanted === name);
    if (names.length > 0 && !isNamed) continue;
    const text = (isNamed && MEANINGS_FOR_CLIENTS[name]) || meaning;
    command.option(
      `${flagOf(variable)} <value>`,
      `${text} (${variable}; default: ${fallback || 'none'})`,
    );
  }
  return command;
}

/** By default it describes a command that starts a server of its own if it finds none. */
export const serverOption = (
  description = 'the server to play on (default: the one at HOST and PORT, or else a temporary one)',
): Option => new Option('--server <url>', description).env('STARMAZE_URL');

export const tokenOption = (
  description = 'play as this player (default: a remembered one, or else a new one)',
): Option => new Option('--token <token>', description).env('STARMAZE_TOKEN');

/** Flags outrank the environment, which outranks `.env`. */
export function settingsFrom(flags: Partial<Record<string, string>>): Settings {
  loadEnvFile('.env', process.env);
  return readSettings(flags, process.env);
}

/** Makes a parser fit for a flag, whose errors commander prints. */
export function parsedBy<T>(parse: Parser<T>): Parser<T> {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(`It must be ${messageOf(error)}.`);
    }
  };
}

/** It checks only the form of a value. The request that takes the value has its range. */
export const anyWholeNumber = parsedBy(wholeNumber(0, 2 ** 32 - 1));

export const LEGEND_HELP = "how to read the file's other symbols, such as H:empty,D:wall";
