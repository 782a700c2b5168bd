import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import {
  flagOf,
  readSettings,
  SETTINGS,
  type SettingName,
  type Settings,
} from '../config/settings.js';

/** Gives a command the flags of some settings, or else of all. */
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

/** Flags outrank the environment, which outranks `.env`. */
export function settingsFrom(flags: Partial<Record<string, string>>): Settings {
  if (existsSync('.env')) process.loadEnvFile();
  return readSettings(flags, process.env);
}
