import sqlite3 from 'sqlite3';
import { DataSource } from 'typeorm';
import { commonOptions, type Schema } from '../backend.js';

/** TypeORM turns on the driver's verbose mode, which captures a stack for every statement. */
const driver = { verbose: () => sqlite3 };

const NO_SCHEMA: Schema = { entities: [], migrations: [] };

/** Opens one connection. This is the only file that names the driver. */
export function connect(path: string, schema = NO_SCHEMA): Promise<DataSource> {
  return new DataSource({
    ...commonOptions(schema),
    type: 'sqlite',
    driver,
    database: path,
    busyTimeout: 5000,
  }).initialize();
}

/** Whether `error` has an SQLite result code, such as `BUSY`. */
export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Error && 'code' in error && error.code === `SQLITE_${code}`;
