import { SETTINGS } from '../../server/config/settings.js';
import { INHERITED_ENVIRONMENT } from '../options.js';

const SETTING_VARIABLES = Object.values(SETTINGS).map(({ variable }) => variable);

const WITHHELD = [
  // The Python package needs STARMAZE_COMMAND to find the engine.
  /^STARMAZE_(?!COMMAND$)/,
  // The PostgreSQL driver reads its host, user and password from these.
  /^PG/,
  // npm passes on its configuration, which may hold a registry's credentials.
  /^NPM_|^NODE_AUTH_TOKEN$/,
];

/** The user's own environment, without our settings and credentials, and with nothing from `.env`. */
export function botEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    // Windows ignores the case of a variable's name.
    Object.entries(INHERITED_ENVIRONMENT).filter(([name]) => !isWithheld(name.toUpperCase())),
  );
}

const isWithheld = (name: string): boolean =>
  SETTING_VARIABLES.includes(name) || WITHHELD.some((pattern) => pattern.test(name));
