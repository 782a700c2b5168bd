import { LRUCache } from 'lru-cache';
import sqlite3 from 'sqlite3';

/** The total length of the SQL whose prepared statements are kept. */
const KEPT_SQL = 256 * 1024;

type Callback = (error: Error | null) => void;

const isWorthKeeping = (sql: string): boolean =>
  /^(INSERT|UPDATE|SELECT) /.test(sql) && sql.length <= KEPT_SQL / 32;

/**
 * Halves the trips to the driver's thread, each of which waits for a turn of a busy event loop.
 * The plain driver takes one trip to prepare a statement, and another to run it.
 */
export class Connection extends sqlite3.Database {
  private readonly statements = new LRUCache<string, sqlite3.Statement>({
    maxSize: KEPT_SQL,
    sizeCalculation: (_, sql) => sql.length,
    dispose: (statement) => statement.finalize(),
  });

  /** TypeORM sends writes here. */
  override run(sql: string, ...rest: unknown[]): this {
    return isWorthKeeping(sql) ? this.callKept('run', sql, rest) : super.run(sql, ...rest);
  }

  /** TypeORM sends every other statement here. */
  override all(sql: string, ...rest: unknown[]): this {
    if (sql === 'BEGIN IMMEDIATE' || sql === 'COMMIT')
      return this.exec(sql, rest.at(-1) as Callback);
    return isWorthKeeping(sql) ? this.callKept('all', sql, rest) : super.all(sql, ...rest);
  }

  override close(done?: Callback): void {
    this.statements.clear();
    super.close(done);
  }

  private callKept(method: 'run' | 'all', sql: string, rest: unknown[]): this {
    const [parameters = [], callback] = rest as [unknown[] | undefined, Callback];
    const { statements } = this;
    function done(this: unknown, ...result: Parameters<Callback>): void {
      // A statement that has met a lock stays active, and would keep the next transaction from committing.
      if (result[0]) statements.delete(sql);
      callback.apply(this, result);
    }

    const kept = statements.get(sql);
    if (kept) {
      kept[method](parameters, done);
      return this;
    }
    const statement = this.prepare(sql, (error: Error | null) => {
      if (error) callback(error);
      else statements.set(sql, statement[method](parameters, done));
    });
    return this;
  }
}
