import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { EntityManager } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import { connect } from './connect.js';

/** Copies one moment of a live database. The copy gets its name only once it is checked and synced. */
export async function backUp(source: EntityManager, path: string): Promise<void> {
  if (existsSync(path)) throw new OperatorError('the file exists, and a backup never replaces one');
  const partial = `${path}.${process.pid}.partial`;
  await mkdir(dirname(path), { recursive: true });
  try {
    // The copy holds watch keys and invite codes, so create it readable by its owner only.
    await writeFile(partial, '', { mode: 0o600 });
    await source.query('VACUUM INTO ?', [partial]);
    await checkIntegrity(partial);
    await sync(partial, 'r+');
    await rename(partial, path);
    // Windows cannot sync a folder.
    if (process.platform !== 'win32') await sync(dirname(path), 'r');
  } finally {
    for (const file of [partial, `${partial}-journal`]) await rm(file, { force: true });
  }
}

async function checkIntegrity(path: string): Promise<void> {
  const copy = await connect(path);
  try {
    const [result] = await copy.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
    const verdict = result?.integrity_check;
    if (verdict !== 'ok') throw new OperatorError(`the copy is damaged: ${String(verdict)}`);
  } finally {
    await copy.destroy();
  }
}

/** `VACUUM INTO` leaves it to its caller to sync the new file. */
async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
