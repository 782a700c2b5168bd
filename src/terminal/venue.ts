import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import createClient from 'openapi-fetch';
import type { paths } from '../client/schema.js';
import { OperatorError } from '../config/operator-error.js';
import type { DatabaseAddress } from '../config/parsers.js';
import type { Settings } from '../config/settings.js';
import { safe } from './safe-text.js';

const PROBE_MS = 5000;

/** The server to play on. */
export interface Venue {
  url: string;
  /** What its tokens are remembered under: its URL, its database, or both. */
  names: string[];
  /** Stops it, if it was started for this game. */
  leave?: () => Promise<void>;
}

/** The server that was asked for, or else the configured one if it runs, or else one of our own. */
export async function findVenue(server: string | undefined, settings: Settings): Promise<Venue> {
  if (server) {
    const url = baseUrlOf(server);
    if (await isStarmaze(url)) return { url, names: [url] };
    throw new OperatorError(`no Starmaze server answers at ${url}`);
  }
  const database = nameOf(settings.databaseUrl);
  const url = configuredUrl(settings);
  // With both names, a game begun on a server of our own goes on after `npm start`, and back.
  if (settings.port !== 0 && (await isStarmaze(url))) return { url, names: [url, database] };
  return startOwn(settings, database);
}

async function startOwn(settings: Settings, database: string): Promise<Venue> {
  const { startServer } = await import('../server.js');
  try {
    const quietly = { host: '127.0.0.1', port: 0, logLevel: 'silent', rateLimit: 0 };
    const server = await startServer({ ...settings, ...quietly });
    return { url: server.url, names: [database], leave: () => server.stop() };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(`${error.message}. To play on a running server, give --server URL.`);
  }
}

/** Many programs have a `/health`, but only this one has the built-in board. */
async function isStarmaze(baseUrl: string): Promise<boolean> {
  try {
    const { data } = await createClient<paths>({ baseUrl }).GET('/v1/boards/{id}', {
      params: { path: { id: 'classic' } },
      signal: AbortSignal.timeout(PROBE_MS),
    });
    return typeof data === 'object' && data.builtIn;
  } catch {
    return false;
  }
}

function baseUrlOf(server: string): string {
  const text = server.includes('://') ? server : `http://${server}`;
  if (!/^https?:/i.test(text) || !URL.canParse(text)) {
    throw new OperatorError(`--server must be an http or https URL, not "${safe(server)}"`);
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, '');
}

function configuredUrl({ host, port }: Settings): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The same from any folder, and without a password. */
function nameOf(database: DatabaseAddress): string {
  if (database.driver === 'sqlite') return `sqlite:${resolve(database.path)}`;
  return database.url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}
