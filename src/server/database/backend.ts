import type { DataSourceOptions, EntityManager, MigrationInterface, ObjectLiteral } from 'typeorm';

export type Entity<Row extends ObjectLiteral = ObjectLiteral> = new () => Row;

/** Never call `transaction()` or `save()` on the manager: the backend owns the transaction. */
export type Work<T> = (manager: EntityManager) => Promise<T>;

export interface Schema {
  /** Parents before the entities that refer to them. Rows are written in this order. */
  entities: Entity[];
  migrations: (new () => MigrationInterface)[];
}

/**
 * - `server` creates and migrates the database. SQLite refuses a second server.
 * - `tool` works beside a running server, on a database that must exist.
 */
export type Role = 'server' | 'tool';

/** Rows that fall due, and that one server at a time should work on. */
export interface Claim {
  /** Has the columns `id`, `dueAt` and `leasedUntil`. */
  entity: Entity;
  now: number;
  leaseUntil: number;
  limit: number;
  /** Rows that this server is still working on. */
  except: ReadonlySet<string>;
}

/** What servers that share a database need of it. */
export interface Peers {
  /** Whether another server was up a moment ago. */
  readonly areUp: boolean;
  /** Passes on other servers' topics, or `undefined` when any topic may have been missed. */
  listen(onTopics: (topics?: string[]) => void): Promise<void>;
  /** While `work` runs, other servers' changes to the topic fail with a `WriteConflict`. */
  reserve<T>(topic: string, work: () => Promise<T>): Promise<T>;
  /** The time of day on the one clock that all servers can read. */
  time(): Promise<number>;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  /** Absent where one server has the database to itself. */
  readonly peers?: Peers;
  /** Sees committed rows only. */
  read<T>(work: Work<T>): Promise<T>;
  /** Commits each statement by itself, so no lock outlives a statement. */
  writeAlone<T>(work: Work<T>): Promise<T>;
  /**
   * All or nothing, and on disk when it resolves. Other servers then hear of the `topics`.
   * A `DatabaseUnavailable` means that `work` is not at fault, and must not be sent again.
   */
  transact(work: Work<void>, topics: string[]): Promise<void>;
  /** The ids of the rows that have been due for longest. */
  claim(claim: Claim): Promise<string[]>;
  /** Whether an error means that another writer won a race, as a duplicate key does. */
  isConflict(error: unknown): boolean;
  /** Whether an error is the fault of the disk, the network or the database server, not of the query. */
  isOutage(error: unknown): boolean;
  /** Throws if the database cannot be used. */
  check(): Promise<void>;
  /** Writes a checked copy to a new file. */
  backUp(path: string): Promise<void>;
  close(): Promise<void>;
}

export const commonOptions = (schema: Schema) =>
  ({
    ...schema,
    // By default, `where: { id: undefined }` matches any row.
    invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
  }) satisfies Partial<DataSourceOptions>;
