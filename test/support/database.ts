import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Set by `npm run test:postgres`. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

/**
 * An empty database for one test file. Its `query` runs SQL on a connection of its own. Quote
 * camel-case names for PostgreSQL, and write values into the SQL. A driver is loaded only if needed.
 */
export async function createDatabase() {
  return POSTGRES_URL ? createDatabaseOn(POSTGRES_URL) : createSqliteDatabase();
}

export async function createDatabaseOn(postgresUrl) {
  const { createPostgresDatabase, queryPostgres } =
    await import('../../scripts/postgres-cluster.js');
  // Counts and times come as numbers, as they do from SQLite.
  (await import('pg')).default.defaults.parseInt8 = true;
  const database = await createPostgresDatabase(postgresUrl);
  return { ...database, query: (sql) => queryPostgres(database.url, sql) };
}

/** A real SQLite file in a folder of its own, whichever database the suite runs on. */
export function createSqliteDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-test-'));
  const path = join(folder, 'starmaze.db');
  return {
    url: `sqlite:${path}`,
    folder,
    path,

    async query(sql) {
      const { default: sqlite3 } = await import('sqlite3');
      const connection = new sqlite3.Database(path);
      const call = (method, ...args) => promisify(connection[method]).apply(connection, args);
      try {
        await call('exec', 'PRAGMA busy_timeout = 5000; PRAGMA foreign_keys = ON');
        return await call('all', sql);
      } finally {
        await call('close');
      }
    },

    async drop() {
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
