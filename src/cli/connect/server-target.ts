import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { createClient } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';
import type { DatabaseAddress } from '../../server/config/parsers.js';
import type { Settings } from '../../server/config/settings.js';

const PROBE_SECONDS = 5;

/** The server to play on. */
export interface ServerTarget {
  url: string;
  /** The names that its tokens are stored under: its URL, its database, or both. */
  names: string[];
  /** Stops the server. It is present only if the server was started for this command. */
  stop?: () => Promise<void>;
}

/** Uses the server that was asked for, or else the configured one if it runs, or else starts one. */
export async function findServer(
  server: string | undefined,
  settings: Settings,
): Promise<ServerTarget> {
  if (server) {
    const url = baseUrlOf(server);
    if (await isStarmaze(url)) return { url, names: [url] };
    throw new OperatorError(`no Starmaze server responds at ${url}`);
  }
  const database = nameOf(settings.databaseUrl);
  const url = configuredUrl(settings);
  // The token is stored under both names, so the same games open with or without `npm start`.
  if (settings.port !== 0 && (await isStarmaze(url))) return { url, names: [url, database] };

  return startTemporary(settings, [database]);
}

async function startTemporary(settings: Settings, names: string[]): Promise<ServerTarget> {
  const { startServer } = await import('../../server/server.js');
  try {
    const overrides = { host: '127.0.0.1', port: 0, logLevel: 'silent', rateLimit: 0 };
    const server = await startServer({ ...settings, ...overrides });
    // Its only client is this program, so no request is worth waiting for.
    return { url: server.url, names, stop: () => server.stop(0) };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(`${error.message}. To play on a running server, give --server URL.`);
  }
}

/** Many programs have a `/health`, but only this one has the built-in board. */
export async function isStarmaze(url: string): Promise<boolean> {
  try {
    const client = createClient({ url, retrySeconds: 0, timeoutSeconds: PROBE_SECONDS });
    const { data } = await client.GET('/v1/boards/{id}', { params: { path: { id: 'classic' } } });
    return data?.builtIn === true;
  } catch {
    return false;
  }
}

function baseUrlOf(server: string): string {
  const text = server.includes('://') ? server : `http://${server}`;
  if (!/^https?:/i.test(text) || !URL.canParse(text)) {
    throw new OperatorError(`--server must be an http or https URL, not "${server}"`);
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, '');
}

export function configuredUrl({ host, port }: Settings): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Names a database in a way that is the same from any folder, and holds no password. */
export function nameOf(database: DatabaseAddress): string {
  if (database.driver === 'sqlite') return `sqlite:${resolve(database.path)}`;
  return database.url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}
