import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadEnvFile } from '../server/config/env-file.js';
import { messageOf } from '../server/config/operator-error.js';
import type { Parser } from '../server/config/parsers.js';
import {
  flagOf,
  readSettings,
  SETTINGS,
  type SettingName,
  type Settings,
} from '../server/config/settings.js';

/** The environment as the user gave it, before `settingsFrom` adds what `.env` holds. */
export const INHERITED_ENVIRONMENT: NodeJS.ProcessEnv = { ...process.env };

/** Adds to a command the flags of the named settings, or of all settings if none is named. */
export function withSettings(command: Command, ...names: SettingName[]): Command {
  for (const [name, { variable, meaning, fallback }] of Object.entries(SETTINGS)) {
    if (names.length > 0 && !names.some((wanted) => wanted === name)) continue;
    command.option(
      `${flagOf(variable)} <value>`,
      `${meaning} (${variable}; default: ${fallback || 'none'})`,
    );
  }
  return command;
}

/** The flag of the commands that start a server of their own if they find none. */
export const serverOption = (): Option =>
  new Option(
    '--server <url>',
    'the server to play on (default: the one at HOST and PORT, or else a temporary one)',
  ).env('STARMAZE_URL');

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
