import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { OperatorError } from '../../config/operator-error.js';
import { hasCode } from './connect.js';

const NO_DATABASE = 'it is not an SQLite database; name another file with DATABASE_URL';

/** Refuses a path at which SQLite would fail obscurely, or only at the first write. */
export function checkFile(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new OperatorError(`${folder} is not a folder`);
  checkWritable(folder);
  if (!existsSync(path)) return;

  const file = statSync(path);
  if (!file.isFile()) throw new OperatorError('it is not a file');
  // SQLite takes a file of one byte for an empty database, and would write over it.
  if (file.size === 1) throw new OperatorError(NO_DATABASE);
  for (const part of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) checkWritable(part);
}

/** Says what to do about a file that SQLite has found unreadable. */
export function withAdvice(error: unknown): unknown {
  if (hasCode(error, 'NOTADB')) return new OperatorError(NO_DATABASE);
  if (hasCode(error, 'CORRUPT')) return new OperatorError('it is damaged; restore a backup');
  return error;
}

function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new OperatorError(`this user may not write to ${resolve(path)}`);
  }
}
