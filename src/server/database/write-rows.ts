import type { EntityManager, EntityMetadata } from 'typeorm';
import type { Change, RowWrite } from './change.js';
import { WriteConflict } from './errors.js';

/** SQLite's limit, which is below PostgreSQL's. */
const MAX_PARAMETERS = 32_766;

/**
 * Writes the rows of many changes in as few statements as can be, since each statement costs a trip
 * to another thread. TypeORM's insert builder would take longer than the database does.
 */
export async function writeRows(manager: EntityManager, changes: Change[]): Promise<void> {
  const parentsFirst = Object.values(manager.connection.options.entities ?? []);
  const rank = ({ entity }: RowWrite) => parentsFirst.indexOf(entity);

  for (const write of merge(changes).sort((a, b) => rank(a) - rank(b))) {
    const metadata = manager.connection.getMetadata(write.entity);
    const perStatement = Math.floor(MAX_PARAMETERS / metadata.columns.length);
    // Servers that lock rows in the same order cannot deadlock.
    if (write.onDuplicate === 'replace-previous-version') {
      write.rows.sort((a, b) => (a.id < b.id ? -1 : 1));
    }
    for (let start = 0; start < write.rows.length; start += perStatement) {
      const rows = write.rows.slice(start, start + perStatement);
      await insert(manager, metadata, { ...write, rows });
    }
  }
}

function merge(changes: Change[]): RowWrite[] {
  const merged: RowWrite[] = [];
  for (const write of changes.flatMap((change) => change.writes)) {
    const alike = merged.find(
      ({ entity, onDuplicate, columns }) =>
        entity === write.entity &&
        onDuplicate === write.onDuplicate &&
        columns?.join() === write.columns?.join(),
    );
    if (!alike) merged.push({ ...write, rows: [...write.rows] });
    else for (const row of write.rows) alike.rows.push(row);
  }
  return merged;
}

async function insert(
  manager: EntityManager,
  metadata: EntityMetadata,
  write: RowWrite,
): Promise<void> {
  const { rows, onDuplicate } = write;
  const { driver } = manager.connection;
  const parameters: unknown[] = [];
  const tuples = rows.map((row) => {
    const marks = metadata.columns.map(({ propertyName, type }) => {
      const value: unknown = row[propertyName];
      parameters.push(type === 'simple-json' ? JSON.stringify(value) : value);
      return driver.createParameter(propertyName, parameters.length - 1);
    });
    return `(${marks.join()})`;
  });

  const columns = metadata.columns.map(({ databaseName }) => `"${databaseName}"`).join();
  const sql = `INSERT INTO ${metadata.tableName} (${columns}) VALUES ${tuples.join()}`;
  const runner = manager.queryRunner ?? manager.connection.createQueryRunner();
  const { affected } = await runner.query(sql + clause(metadata, write), parameters, true);
  if (onDuplicate !== 'ignore' && affected !== rows.length) {
    throw new WriteConflict(`a row of ${metadata.tableName} has a newer version`);
  }
}

function clause(metadata: EntityMetadata, { onDuplicate, columns }: RowWrite): string {
  if (onDuplicate === 'conflict') return '';
  if (onDuplicate === 'ignore') return ' ON CONFLICT DO NOTHING';
  const key = metadata.primaryColumns.map(({ databaseName }) => `"${databaseName}"`);
  const assignments = metadata.columns
    .filter(({ isPrimary, propertyName }) => columns?.includes(propertyName) ?? !isPrimary)
    .map(({ databaseName }) => `"${databaseName}" = excluded."${databaseName}"`);
  const update = ` ON CONFLICT (${key.join()}) DO UPDATE SET ${assignments.join()}`;
  if (onDuplicate === 'update') return update;
  return `${update} WHERE ${metadata.tableName}.version = excluded.version - 1`;
}
