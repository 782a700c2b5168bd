import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { createPostgresDatabase, queryPostgres } from '../../scripts/postgres-cluster.js';

/** Set by `npm run test:postgres`. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

// Counts and times come as numbers, as they do from SQLite.
pg.defaults.parseInt8 = true;

/**
 * An empty database for one test file. Its `query` runs SQL behind the server's back: quote
 * camel-case names, and write values into the text.
 */
export async function createDatabase() {
  return POSTGRES_URL ? createDatabaseOn(POSTGRES_URL) : createSqliteDatabase();
}

export async function createDatabaseOn(postgresUrl) {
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
      const source = await new DataSource({
        type: 'sqlite',
        database: path,
        busyTimeout: 5000,
      }).initialize();
      return source.query(sql).finally(() => source.destroy());
    },

    async drop() {
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
