import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { DataSource } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import type { Backend, Claim, Role, Schema, Work } from '../backend.js';
import { DatabaseUnavailable } from '../errors.js';
import { checkOrigin, migrate } from '../migrate.js';
import { sqliteDriverProblem } from '../sqlite-driver.js';
import { backUp } from './backup.js';
import { checkFile, withAdvice } from './check-file.js';
import { connect, hasCode, LOCK_WAIT_MS } from './connect.js';
import { lock } from './lock.js';
import { OpenFiles } from './open-files.js';

const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  // On macOS, an ordinary sync leaves the data in the drive's cache.
  'fullfsync = ON',
  // The log grows while a backup reads. This gives the space back afterwards.
  `journal_size_limit = ${64 * 2 ** 20}`,
];

/** The result codes of failures that are not the statement's fault. */
const OUTAGES = [
  'BUSY',
  'CANTOPEN',
  'CORRUPT',
  'FULL',
  'IOERR',
  'NOMEM',
  'NOTADB',
  'PERM',
  'PROTOCOL',
  'READONLY',
];

/** Replaces `LOCK_WAIT_MS` once that has run out, so that queued writes do not each wait again. */
const SHORT_LOCK_WAIT_MS = 20;

/**
 * One connection writes and one reads, so a read neither waits for the disk nor sees an uncommitted
 * row. TypeORM lets all callers share a connection and its transaction, so each has a queue.
 */
export class SqliteBackend implements Backend {
  private readonly writes = pLimit(1);
  private readonly reads = pLimit(1);
  private lockWaitMs = LOCK_WAIT_MS;

  private constructor(
    private readonly writer: DataSource,
    private readonly reader: DataSource,
    private readonly files: OpenFiles,
    private readonly lockFile?: DataSource,
  ) {}

  static async open(path: string, schema: Schema, role: Role): Promise<SqliteBackend> {
    const problem = sqliteDriverProblem();
    if (problem) throw new OperatorError(problem);
    if (role === 'tool' && !existsSync(path)) throw new OperatorError('there is no such file');
    checkFile(path);
    mkdirSync(dirname(path), { recursive: true });
    // The database holds watch keys and invite codes. SQLite gives its other files the same mode.
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });

    let writer: DataSource | undefined;
    let lockFile: DataSource | undefined;
    try {
      writer = await connect(path, schema);
      const tables = await tablesOf(writer);
      await checkOrigin(writer.createQueryRunner(), tables);
      if (role === 'server') lockFile = await lock(path);
      else if (tables.length === 0) throw new OperatorError('no server has used it yet');
      for (const pragma of PRAGMAS) await writer.query(`PRAGMA ${pragma}`);
      if (role === 'server') await migrate(writer.createQueryRunner());
      return new SqliteBackend(writer, await connect(path, schema), new OpenFiles(path), lockFile);
    } catch (error) {
      // Closing removes the files that SQLite keeps beside an open database.
      await writer?.destroy();
      await lockFile?.destroy();
      throw withAdvice(error);
    }
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.reads(() => work(this.reader.manager));
  }

  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.writes(async () => {
      this.files.check();
      try {
        const result = await work(this.writer.manager);
        await this.setLockWait(LOCK_WAIT_MS);
        return result;
      } catch (error) {
        if (!hasCode(error, 'BUSY')) throw error;
        await this.setLockWait(SHORT_LOCK_WAIT_MS);
        throw new DatabaseUnavailable(error);
      }
    });
  }

  async check(): Promise<void> {
    this.files.check();
    await this.read((manager) => manager.query('SELECT 1'));
  }

  /** It avoids TypeORM's transactions, which miscount their depth after a full disk and lose writes. */
  transact(work: Work<void>): Promise<void> {
    return this.writeAlone(async (manager) => {
      try {
        await manager.query('BEGIN IMMEDIATE');
        await work(manager);
        await manager.query('COMMIT');
      } catch (error) {
        // This fails when SQLite has rolled back by itself, as it may on a full disk.
        await manager.query('ROLLBACK').catch(() => undefined);
        throw error;
      }
    });
  }

  /** No lease is needed, since only one server uses the file. */
  async claim({ entity, now, limit, except }: Claim): Promise<string[]> {
    const { tableName } = this.reader.getMetadata(entity);
    const rows = await this.read((manager) =>
      manager.query<{ id: string }[]>(
        `SELECT id FROM ${tableName} WHERE dueAt <= ? ORDER BY dueAt LIMIT ?`,
        [now, limit + except.size],
      ),
    );
    return rows
      .map(({ id }) => id)
      .filter((id) => !except.has(id))
      .slice(0, limit);
  }

  isConflict(error: unknown): boolean {
    return hasCode(error, 'CONSTRAINT') && String(error).includes('UNIQUE constraint');
  }

  isOutage(error: unknown): boolean {
    return OUTAGES.some((code) => hasCode(error, code));
  }

  backUp(path: string): Promise<void> {
    return this.read((manager) => backUp(manager, path));
  }

  async close(): Promise<void> {
    await this.reads(() => this.reader.destroy());
    await this.writes(() => this.writer.destroy());
    await this.lockFile?.destroy();
  }

  private async setLockWait(ms: number): Promise<void> {
    if (ms === this.lockWaitMs) return;
    this.lockWaitMs = ms;
    await this.writer.query(`PRAGMA busy_timeout = ${ms}`);
  }
}

async function tablesOf(source: DataSource): Promise<string[]> {
  const tables = await source.query<{ name: string }[]>(
    "SELECT name FROM sqlite_schema WHERE type = 'table'",
  );
  return tables.map(({ name }) => name);
}
