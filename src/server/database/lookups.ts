import { setImmediate } from 'node:timers/promises';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import type { Entity } from './backend.js';
import type { Database } from './database.js';

const MAX_KEYS = 500;

type TextColumn<Row> = { [Name in keyof Row]: Row[Name] extends string ? Name : never }[keyof Row];

interface Batch<Row> {
  keys: Set<string>;
  rows: Promise<Map<unknown, Row>>;
}

/**
 * Finds rows by a unique column, with one query for all who ask at the same moment. A caller never
 * shares a query that was already sent, so it gets no stale row. JSON is left as text.
 */
export class Lookups<Row extends ObjectLiteral> {
  private gathering?: Batch<Row>;

  constructor(
    private readonly database: Database,
    private readonly entity: Entity<Row>,
    private readonly column: TextColumn<Row> & string,
  ) {}

  /** Others may be given the same object, so it must not be changed. */
  async find(key: string): Promise<Row | undefined> {
    const { keys, rows } = (this.gathering ??= this.gather());
    if (keys.add(key).size === MAX_KEYS) this.gathering = undefined;
    return (await rows).get(key);
  }

  private gather(): Batch<Row> {
    const keys = new Set<string>();
    const rows = setImmediate().then(async () => {
      if (this.gathering?.keys === keys) this.gathering = undefined;
      const found = await this.database.read((manager) => this.select(manager, [...keys]));
      return new Map<unknown, Row>(found.map((row) => [row[this.column], row]));
    });
    return { keys, rows };
  }

  /** TypeORM's `find` would take longer than the database does. */
  private select(manager: EntityManager, keys: string[]): Promise<Row[]> {
    const { connection } = manager;
    const { tableName } = connection.getMetadata(this.entity);
    const marks = keys.map((_, index) => connection.driver.createParameter(this.column, index));
    const sql = `SELECT * FROM ${tableName} WHERE "${this.column}" IN (${marks.join()})`;
    return manager.query<Row[]>(sql, keys);
  }
}
