import { DataSource } from 'typeorm';
import { commonOptions, type Schema } from '../backend.js';

/** How long a statement waits for another program to release its lock. */
export const LOCK_WAIT_MS = 5000;

const NO_SCHEMA: Schema = { entities: [], migrations: [] };

export async function connect(path: string, schema = NO_SCHEMA): Promise<DataSource> {
  const { Connection } = await import('./connection.js');
  return new DataSource({
    ...commonOptions(schema),
    type: 'sqlite',
    // TypeORM turns on the driver's verbose mode, which captures a stack for every statement.
    driver: { verbose: () => ({ Database: Connection }) },
    database: path,
    busyTimeout: LOCK_WAIT_MS,
  }).initialize();
}

/** Whether `error` has an SQLite result code, such as `BUSY`. */
export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Error && 'code' in error && error.code === `SQLITE_${code}`;
