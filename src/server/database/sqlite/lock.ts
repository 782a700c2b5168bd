import { existsSync, realpathSync } from 'node:fs';
import type { DataSource } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import { connect, hasCode } from './connect.js';

/**
 * Keeps a second server out until the result is destroyed or the process dies. The lock is on a
 * file beside the database, because a lock on the database itself would keep backups out as well.
 */
export async function lock(databasePath: string): Promise<DataSource> {
  const realPath = existsSync(databasePath) ? realpathSync(databasePath) : databasePath;
  const sidecar = await connect(`${realPath}-lock`);
  try {
    await sidecar.query('PRAGMA busy_timeout = 250');
    await sidecar.query('PRAGMA journal_mode = OFF');
    await sidecar.query('BEGIN EXCLUSIVE');
    return sidecar;
  } catch (error) {
    await sidecar.destroy();
    throw hasCode(error, 'BUSY') ? new OperatorError('another server is using it') : error;
  }
}
