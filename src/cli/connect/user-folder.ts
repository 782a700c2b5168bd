import { homedir } from 'node:os';
import { join } from 'node:path';

/** The folder for this user's files that belong to no working folder. */
export function userFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'starmaze');
}
