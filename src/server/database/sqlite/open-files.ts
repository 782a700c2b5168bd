import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { log } from '../../runtime/log.js';
import { DatabaseUnavailable } from '../errors.js';

/**
 * Notices when the files of an open database are deleted, moved or replaced. SQLite would go on
 * committing to the old ones, and the next start would not find those commits.
 */
export class OpenFiles {
  private readonly files: { path: string; identity?: string }[];
  private isReported = false;

  constructor(databasePath: string) {
    this.files = [resolve(databasePath), `${realpathSync(databasePath)}-wal`]
      .map((path) => ({ path, identity: identityOf(path) }))
      .filter(({ identity }) => identity !== undefined);
  }

  check(): void {
    const lost = this.files.find(({ path, identity }) => identityOf(path) !== identity);
    if (lost && !this.isReported) {
      log.error({ path: lost.path }, 'a database file was deleted or replaced; writes are refused');
    }
    this.isReported = lost !== undefined;
    if (lost) throw new DatabaseUnavailable('its file was deleted or replaced');
  }
}

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
