import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { DataSource } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import type { Backend, Claim, Role, Schema, Work } from '../backend.js';
import { checkOrigin, migrate } from '../migrate.js';
import { backUp } from './backup.js';
import { checkFile, explained } from './check-file.js';
import { connect, hasCode } from './connect.js';
import { lock } from './lock.js';

const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  // The log grows while a backup reads. This gives the space back afterwards.
  `journal_size_limit = ${64 * 2 ** 20}`,
];

/**
 * One connection writes and one reads, so a read neither waits for the disk nor sees an uncommitted
 * row. TypeORM lets all callers share a connection and its transaction, so each has a queue.
 */
export class SqliteBackend implements Backend {
  private readonly writes = pLimit(1);
  private readonly reads = pLimit(1);

  private constructor(
    private readonly writer: DataSource,
    private readonly reader: DataSource,
    private readonly lockFile?: DataSource,
  ) {}

  static async open(path: string, schema: Schema, role: Role): Promise<SqliteBackend> {
    if (role === 'tool' && !existsSync(path)) throw new OperatorError('there is no such file');
    checkFile(path);
    mkdirSync(dirname(path), { recursive: true });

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
      return new SqliteBackend(writer, await connect(path, schema), lockFile);
    } catch (error) {
      // Closing removes the files that SQLite keeps beside an open database.
      await writer?.destroy();
      await lockFile?.destroy();
      throw explained(error);
    }
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.reads(() => work(this.reader.manager));
  }

  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.writes(() => work(this.writer.manager));
  }

  /** By hand: after a full disk, TypeORM's own transactions miscount their depth and lose writes. */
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

  /** The only server needs no lease. */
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

  backUp(path: string): Promise<void> {
    return this.read((manager) => backUp(manager, path));
  }

  async close(): Promise<void> {
    await this.reads(() => this.reader.destroy());
    await this.writes(() => this.writer.destroy());
    await this.lockFile?.destroy();
  }
}

async function tablesOf(source: DataSource): Promise<string[]> {
  const tables = await source.query<{ name: string }[]>(
    "SELECT name FROM sqlite_schema WHERE type = 'table'",
  );
  return tables.map(({ name }) => name);
}
