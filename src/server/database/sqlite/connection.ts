import { LRUCache } from 'lru-cache';
import sqlite3 from 'sqlite3';

/** The total length of the SQL whose prepared statements are kept. */
const KEPT_SQL = 256 * 1024;

type Callback = (error: Error | null) => void;

/**
 * Halves a commit's trips to the driver's thread, each of which waits for a turn of a busy event
 * loop. The plain driver takes one trip to prepare a statement, and another to run it.
 */
export class Connection extends sqlite3.Database {
  private readonly inserts = new LRUCache<string, sqlite3.Statement>({
    maxSize: KEPT_SQL,
    sizeCalculation: (_, sql) => sql.length,
    dispose: (statement) => statement.finalize(),
  });

  /** TypeORM sends writes here. */
  override run(sql: string, ...rest: unknown[]): this {
    if (!sql.startsWith('INSERT ') || sql.length > KEPT_SQL / 32) return super.run(sql, ...rest);
    const [parameters = [], done] = rest as [unknown[] | undefined, Callback];
    const kept = this.inserts.get(sql);
    if (kept) {
      kept.run(parameters, done);
      return this;
    }
    const statement = this.prepare(sql, (error: Error | null) => {
      if (error) done(error);
      else this.inserts.set(sql, statement.run(parameters, done));
    });
    return this;
  }

  /** TypeORM sends every other statement here. */
  override all(sql: string, ...rest: unknown[]): this {
    const isBracket = sql === 'BEGIN IMMEDIATE' || sql === 'COMMIT';
    return isBracket ? this.exec(sql, rest.at(-1) as Callback) : super.all(sql, ...rest);
  }

  override close(done?: Callback): void {
    this.inserts.clear();
    super.close(done);
  }
}
