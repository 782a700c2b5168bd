import DataLoader from 'dataloader';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import type { Entity } from './backend.js';
import type { Database } from './database.js';

const MAX_KEYS = 500;

type TextColumn<Row> = { [Name in keyof Row]: Row[Name] extends string ? Name : never }[keyof Row];

/**
 * Finds rows by a unique column, with one query for all who ask at the same moment. Nothing is cached,
 * so no row is stale. JSON is left as text. Others may be given the same row, so it must not be changed.
 */
export function lookupsBy<Row extends ObjectLiteral>(
  database: Database,
  entity: Entity<Row>,
  column: TextColumn<Row> & string,
): DataLoader<string, Row | undefined> {
  // This is plain SQL, since TypeORM's `find` takes longer than the query itself.
  function select(manager: EntityManager, keys: string[]): Promise<Row[]> {
    const { connection } = manager;
    const { tableName } = connection.getMetadata(entity);
    const marks = keys.map((_, index) => connection.driver.createParameter(column, index));
    return manager.query(`SELECT * FROM ${tableName} WHERE "${column}" IN (${marks.join()})`, keys);
  }
  async function findAll(keys: readonly string[]): Promise<(Row | undefined)[]> {
    const rows = await database.read((manager) => select(manager, [...new Set(keys)]));
    const byKey = new Map<unknown, Row>(rows.map((row) => [row[column], row]));
    return keys.map((key) => byKey.get(key));
  }
  // Requests arrive in separate callbacks, so a batch waits for the end of the event loop's turn.
  const batchScheduleFn = (send: () => void) => void setImmediate(send);
  return new DataLoader(findAll, { cache: false, maxBatchSize: MAX_KEYS, batchScheduleFn });
}
