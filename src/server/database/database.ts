import { resolve } from 'node:path';
import { messageOf, OperatorError } from '../config/operator-error.js';
import type { DatabaseAddress } from '../config/parsers.js';
import { Overloaded } from '../errors/overloaded.js';
import type { Backend, Claim, Entity, Role, Schema, Work } from './backend.js';
import type { Change } from './change.js';
import { classify, DatabaseUnavailable } from './errors.js';
import { rerunOnConflict } from './rerun-on-conflict.js';
import { Signals } from './signals.js';
import { Writer } from './writer.js';

const MAX_WAITING_READS = 10_000;
const ROWS_PER_DELETE = 250;

/** How long a failed write counts against the database's health, unless a commit succeeds. */
const FAILURE_LINGERS_MS = 5000;

/** The only way to the database. Every failure of it comes out as a `DatabaseError`. */
export class Database {
  readonly signals = new Signals();
  private readonly writer: Writer;
  private waitingReads = 0;
  private closing = false;
  /** Its `reason` is dropped when a commit succeeds. */
  private lastFailure: { reason?: string; time: number } = { time: -Infinity };

  private constructor(private readonly backend: Backend) {
    this.writer = new Writer(backend);
  }

  static async open(address: DatabaseAddress, schema: Schema, role: Role): Promise<Database> {
    try {
      const backend = await openBackend(address, schema, role);
      const database = new Database(backend);
      if (role === 'server') {
        await backend.peers?.listen((topics) => database.signals.publish(topics));
      }
      return database;
    } catch (error) {
      const name = address.driver === 'sqlite' ? resolve(address.path) : 'at DATABASE_URL';
      throw new OperatorError(`cannot open the database ${name}: ${messageOf(error)}`);
    }
  }

  /** Whether other servers write here too, so that whatever is cached may be stale. */
  get shared(): boolean {
    return this.backend.peers !== undefined;
  }

  /** Whether no other server was up a moment ago. */
  get isAlone(): boolean {
    return !this.backend.peers?.areUp;
  }

  /** How long ago a write last met an outage. */
  get msSinceFailure(): number {
    return performance.now() - this.lastFailure.time;
  }

  /** The time of day on a clock that all servers share. */
  async time(): Promise<number> {
    return (await this.backend.peers?.time().catch(this.rethrow)) ?? Date.now();
  }

  /** Keep `work` to queries, since on SQLite it holds up every other read. */
  async read<T>(work: Work<T>): Promise<T> {
    if (this.waitingReads >= MAX_WAITING_READS) {
      throw new Overloaded(`${MAX_WAITING_READS} reads are waiting for the database`);
    }
    this.waitingReads++;
    try {
      return await this.backend.read(work).catch(this.rethrow);
    } finally {
      this.waitingReads--;
    }
  }

  /** Resolves once the change is on disk. Only then are its topics announced. */
  async commit(change: Change): Promise<void> {
    if (change.isEmpty) return;
    await this.writer.commit(change).catch(this.noteFailure);
    this.lastFailure.reason = undefined;
    this.signals.publish(change.topics);
  }

  /**
   * Runs `attempt`, which reads, decides and commits a change that announces `topic`. After losing a
   * race it reruns with the topic reserved, because a busy server could otherwise win every time.
   */
  contend<T>(topic: string, attempt: () => Promise<T>): Promise<T> {
    const { peers } = this.backend;
    return rerunOnConflict(attempt, peers && (() => peers.reserve(topic, attempt)));
  }

  /** For housekeeping: each statement commits by itself. */
  writeAlone<T>(work: Work<T>): Promise<T> {
    return this.backend.writeAlone(work).catch(this.rethrow).catch(this.noteFailure);
  }

  /**
   * Deletes a few rows at a time, so that no commit waits long for it.
   * @returns whether all are gone, which they are not if the database is closed first
   */
  async deleteInSlices(entity: Entity, condition: string, parameters: object): Promise<boolean> {
    while (!this.closing) {
      const { affected } = await this.writeAlone((manager) => {
        const { tableName, primaryColumns } = manager.connection.getMetadata(entity);
        const key = primaryColumns.map(({ databaseName }) => `"${databaseName}"`).join();
        const slice = `SELECT ${key} FROM ${tableName} WHERE ${condition} LIMIT ${ROWS_PER_DELETE}`;
        const deletion = manager.createQueryBuilder().delete().from(entity);
        return deletion.where(`(${key}) IN (${slice})`, parameters).execute();
      });
      if (affected !== ROWS_PER_DELETE) return true;
    }
    return false;
  }

  claim(claim: Claim): Promise<string[]> {
    return this.backend.claim(claim).catch(this.rethrow);
  }

  /** Why the database cannot be used, if it cannot. */
  async findProblem(): Promise<string | undefined> {
    try {
      await this.backend.check();
    } catch (error) {
      return messageOf(error);
    }
    return this.msSinceFailure < FAILURE_LINGERS_MS ? this.lastFailure.reason : undefined;
  }

  async backUp(path: string): Promise<void> {
    await this.backend.backUp(path).catch((error: unknown) => {
      throw new OperatorError(`cannot back up to ${path}: ${messageOf(error)}`);
    });
  }

  async close(): Promise<void> {
    this.closing = true;
    await this.writer.idle();
    await this.backend.close();
  }

  /** During a shutdown any failure counts as an outage, since an interrupted query is no bug. */
  private readonly rethrow = (error: unknown): never => {
    throw this.closing ? new DatabaseUnavailable(error) : classify(this.backend, error);
  };

  private readonly noteFailure = (error: unknown): never => {
    if (error instanceof DatabaseUnavailable) {
      this.lastFailure = { reason: error.message, time: performance.now() };
    }
    throw error;
  };
}

/** Only the driver in use is loaded. */
async function openBackend(address: DatabaseAddress, schema: Schema, role: Role): Promise<Backend> {
  if (address.driver === 'sqlite') {
    const { SqliteBackend } = await import('./sqlite/sqlite-backend.js');
    return SqliteBackend.open(address.path, schema, role);
  }
  const { PostgresBackend } = await import('./postgres/postgres-backend.js');
  return PostgresBackend.open(address.url, schema, role);
}
