import { Socket } from 'node:net';
import type { ClientBase, ClientConfig, PoolConfig } from 'pg';
import { DataSource, type QueryRunner } from 'typeorm';
import { log } from '../../runtime/log.js';
import { commonOptions, type Schema } from '../backend.js';

// Each timeout is longer than the one above it, so the one nearest a stall's cause fires first.

/** How long a frozen server keeps its transaction, and so its locks. */
export const STALL_MS = 4000;
const LOCK_WAIT_MS = 7000;
/** How long PostgreSQL may leave a server without a response. */
const SILENCE_MS = 8000;
const CONNECTION_WAIT_MS = 10_000;

export const POOL_SIZE = 10;

/** How a server's connections appear in `pg_stat_activity`. */
export const SERVER_NAME = 'starmaze';

/** The session settings that the code relies on, whatever the cluster's defaults are. */
const SESSION = `
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off'`;

const SERVER_SESSION = `${SESSION};
  SET application_name = '${SERVER_NAME}';
  SET idle_in_transaction_session_timeout = ${STALL_MS};
  SET lock_timeout = ${LOCK_WAIT_MS}`;

/**
 * Settings for a connection that is cut after `SILENCE_MS` without traffic. The driver's own
 * `query_timeout` would return the stuck connection to the pool, and does not apply to closing one.
 */
export const configWithTimeout = (
  url: string,
  onSilence?: (error: Error) => void,
): ClientConfig => ({
  connectionString: url,
  stream: () => {
    const socket = new Socket().setTimeout(SILENCE_MS, () => {
      const error = new Error(`PostgreSQL has not responded for ${SILENCE_MS / 1000} s`);
      onSilence?.(error);
      socket.destroy(error);
    });
    return socket;
  },
});

export function connectServer(url: string, schema: Schema, onSilence: (error: Error) => void) {
  // An idle connection is closed before it would count as silent.
  const config = { ...configWithTimeout(url, onSilence), idleTimeoutMillis: SILENCE_MS / 2 };
  return connect(url, schema, SERVER_SESSION, config);
}

/** Connects with no time limit on statements, for migrations and commands. */
export function connectTool(url: string, schema: Schema) {
  return connect(url, schema, SESSION, { application_name: 'starmaze tool', keepAlive: true });
}

export async function withRunner<T>(source: DataSource, use: (runner: QueryRunner) => Promise<T>) {
  const runner = source.createQueryRunner();
  return use(runner).finally(() => runner.release());
}

function connect(url: string, schema: Schema, session: string, config: PoolConfig) {
  const lost = (err: unknown) => log.debug({ err }, 'a connection to PostgreSQL was lost');
  // A connection on its way out of the pool has no other listener, and would crash the process.
  const onConnect = (client: ClientBase) => client.on('error', lost).query(session);
  return new DataSource({
    ...commonOptions(schema),
    type: 'postgres',
    url,
    poolSize: POOL_SIZE,
    connectTimeoutMS: CONNECTION_WAIT_MS,
    extra: { ...config, onConnect },
    parseInt8: true,
    installExtensions: false,
    poolErrorHandler: lost,
  }).initialize();
}
