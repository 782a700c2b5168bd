import { messageOf, OperatorError } from './operator-error.js';
import * as parse from './parsers.js';

interface Setting<T> {
  /** The environment variable. The flag is the same in kebab case: `LOG_LEVEL`, `--log-level`. */
  variable: string;
  fallback: string;
  meaning: string;
  parse: parse.Parser<T>;
  /** Whether error messages must leave its value out. */
  secret?: true;
}

const count = parse.wholeNumber(1, 1_000_000_000);

export const SETTINGS = {
  port: {
    variable: 'PORT',
    fallback: '3000',
    meaning: 'port to listen on; 0 picks a free one',
    parse: parse.wholeNumber(0, 65_535),
  },
  host: {
    variable: 'HOST',
    fallback: '127.0.0.1',
    meaning: 'address to listen on',
    parse: parse.host,
  },
  databaseUrl: {
    variable: 'DATABASE_URL',
    fallback: 'sqlite:data/starmaze.db',
    meaning: 'sqlite:PATH or postgres://…',
    parse: parse.databaseAddress,
    secret: true,
  },
  rateLimit: {
    variable: 'RATE_LIMIT',
    fallback: '1000',
    meaning: 'requests a second per player; 0 turns off every rate limit',
    parse: parse.wholeNumber(0, 1_000_000_000),
  },
  registrationKey: {
    variable: 'REGISTRATION_KEY',
    fallback: '',
    meaning: 'when set, registering needs it',
    parse: parse.anyText,
  },
  corsOrigins: {
    variable: 'CORS_ORIGINS',
    fallback: 'localhost',
    meaning: 'other origins whose pages may call the API, separated by commas, or *',
    parse: parse.origins,
  },
  logLevel: {
    variable: 'LOG_LEVEL',
    fallback: 'info',
    meaning: 'least level that is logged',
    parse: parse.oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']),
  },
  trustProxy: {
    variable: 'TRUST_PROXY',
    fallback: '0',
    meaning: 'proxies whose X-Forwarded-For is trusted: how many, or their addresses',
    parse: parse.proxies,
  },
  maxGames: {
    variable: 'MAX_GAMES',
    fallback: '10000',
    meaning: 'saved games per player',
    parse: count,
  },
  maxBoards: {
    variable: 'MAX_BOARDS',
    fallback: '1000',
    meaning: 'boards per player',
    parse: count,
  },
  maxRunningGalaxies: {
    variable: 'MAX_RUNNING_GALAXIES',
    fallback: '100',
    meaning: 'running real-time galaxies per player',
    parse: count,
  },
  maxTournaments: {
    variable: 'MAX_TOURNAMENTS',
    fallback: '100',
    meaning: 'tournaments per organiser',
    parse: count,
  },
  maxTournamentGames: {
    variable: 'MAX_TOURNAMENT_GAMES',
    fallback: '20000',
    meaning: 'games per tournament',
    parse: count,
  },
  maxStorageMb: {
    variable: 'MAX_STORAGE_MB',
    fallback: '10240',
    meaning: 'MiB of the database per player, for games, boards and idempotency keys',
    parse: count,
  },
  cacheMb: {
    variable: 'CACHE_MB',
    fallback: '256',
    meaning: 'MiB of memory for loaded games',
    parse: parse.wholeNumber(1, 1_000_000),
  },
} satisfies Record<string, Setting<unknown>>;

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: ReturnType<(typeof SETTINGS)[Name]['parse']> };

/** The token by which Nest injects the `Settings`. */
export const SETTINGS_TOKEN = Symbol('Settings');

export const flagOf = (variable: string): string =>
  `--${variable.toLowerCase().replaceAll('_', '-')}`;

/** A flag outranks the environment. An empty value counts as none. */
export function readSettings(
  flags: Partial<Record<string, string>>,
  environment: Partial<Record<string, string>>,
): Settings {
  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(([name, setting]) => {
    const text = flags[name]?.trim() || environment[setting.variable]?.trim() || setting.fallback;
    try {
      return [name, setting.parse(text)];
    } catch (error) {
      const given = setting.secret ? '' : `, not ${JSON.stringify(text)}`;
      const names = `${setting.variable} (${flagOf(setting.variable)})`;
      throw new OperatorError(`${names} must be ${messageOf(error)}${given}`);
    }
  });
  return Object.fromEntries(entries) as Settings;
}
