import type { ClientConfig } from 'pg';
import { DataSource, type QueryRunner } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import { newId } from '../../runtime/ids.js';
import { log } from '../../runtime/log.js';
import { commonOptions } from '../backend.js';
import type { Backend, Claim, Role, Schema, Work } from '../backend.js';
import { CommitInDoubt } from '../errors.js';
import { checkOrigin, migrate } from '../migrate.js';
import { CHANNEL, Listener } from './listener.js';

const MIGRATION_LOCK = 0x5374_6172;

/** A notice holds 8,000 bytes. A longer list is sent as no list, which wakes everybody. */
const MAX_TOPICS = 200;

/** Unique violation, foreign key violation, serialization failure, deadlock. */
const CONFLICTS = new Set<unknown>(['23505', '23503', '40001', '40P01']);

const clientConfig = (url: string): ClientConfig => ({
  connectionString: url,
  application_name: 'starmaze',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  // A frozen server loses its locks before those who wait for them give up.
  idle_in_transaction_session_timeout: 4000,
  lock_timeout: 6000,
});

/** Several servers share the database, and it does all the coordinating. */
export class PostgresBackend implements Backend {
  readonly shared = true;
  private readonly serverId = newId();
  private listener?: Listener;

  private constructor(
    private readonly source: DataSource,
    private readonly config: ClientConfig,
  ) {}

  static async open(url: string, schema: Schema, role: Role): Promise<PostgresBackend> {
    const config = clientConfig(url);
    const source = await new DataSource({
      ...commonOptions(schema),
      type: 'postgres',
      url,
      extra: config,
      parseInt8: true,
      installExtensions: false,
      poolErrorHandler: (err: unknown) => log.debug({ err }, 'an idle connection was lost'),
    }).initialize();

    const backend = new PostgresBackend(source, config);
    await backend.withRunner(async (runner) => {
      await runner.query('SET lock_timeout = 0');
      await runner.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
      await checkOrigin(runner, await tablesOf(runner));
      if (role === 'server') await migrate(runner);
      await runner.query('SELECT pg_advisory_unlock($1)', [MIGRATION_LOCK]);
      await runner.query('RESET lock_timeout');
    });
    return backend;
  }

  read<T>(work: Work<T>): Promise<T> {
    return work(this.source.manager);
  }

  writeAlone<T>(work: Work<T>): Promise<T> {
    return work(this.source.manager);
  }

  transact(work: Work<void>, topics: string[]): Promise<void> {
    return this.withRunner(async (runner) => {
      try {
        await runner.query('BEGIN');
        await work(runner.manager);
        if (topics.length > 0) {
          const notice = [this.serverId, ...(topics.length > MAX_TOPICS ? [] : topics)].join(' ');
          await runner.query('SELECT pg_notify($1, $2)', [CHANNEL, notice]);
        }
      } catch (error) {
        await runner.query('ROLLBACK').catch(() => undefined);
        throw error;
      }
      await runner.query('COMMIT').catch((error: unknown) => {
        throw new CommitInDoubt(error);
      });
    });
  }

  /** The lease is committed at once, so a server that freezes afterwards holds no lock. */
  async claim({ entity, now, leaseUntil, limit, except }: Claim): Promise<string[]> {
    const { tableName } = this.source.getMetadata(entity);
    const rows = await this.source.query<{ id: string }[]>(
      `WITH due AS MATERIALIZED (
         SELECT id FROM ${tableName}
         WHERE "dueAt" <= $1 AND "leasedUntil" <= $1 AND id <> ALL($4)
         ORDER BY "dueAt" LIMIT $3 FOR UPDATE SKIP LOCKED
       ), leased AS (
         UPDATE ${tableName} SET "leasedUntil" = $2 WHERE id IN (SELECT id FROM due)
       ) SELECT id FROM due`,
      [now, leaseUntil, limit, [...except]],
    );
    return rows.map(({ id }) => id);
  }

  listen(hear: (topics?: string[]) => void): void {
    this.listener = new Listener(this.config, (notice = '') => {
      const [sender, ...topics] = notice.split(' ');
      if (sender !== this.serverId) hear(topics.length > 0 ? topics : undefined);
    });
  }

  isConflict(error: unknown): boolean {
    return error instanceof Error && 'code' in error && CONFLICTS.has(error.code);
  }

  backUp(): Promise<void> {
    return Promise.reject(new OperatorError('a PostgreSQL database is backed up with pg_dump'));
  }

  async close(): Promise<void> {
    await this.listener?.close();
    await this.source.destroy();
  }

  private async withRunner(use: (runner: QueryRunner) => Promise<void>): Promise<void> {
    const runner = this.source.createQueryRunner();
    try {
      await use(runner);
    } finally {
      await runner.release();
    }
  }
}

async function tablesOf(runner: QueryRunner): Promise<string[]> {
  const tables = await runner.manager.query<{ tablename: string }[]>(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  return tables.map(({ tablename }) => tablename);
}
