import type { EntityManager, EntityMetadata } from 'typeorm';

const MAX_ROWS = 2000;
const MAX_CHARACTERS = 2_000_000;

export type RawRow = Record<string, unknown>;

/**
 * A whole table as it is stored, from either database. Rows vary from bytes to megabytes, so they
 * are measured before they are read.
 */
export async function* pagesOf(
  manager: EntityManager,
  { tableName, columns, primaryColumns }: EntityMetadata,
): AsyncGenerator<RawRow[]> {
  const quoted = ({ databaseName }: { databaseName: string }) => `"${databaseName}"`;
  const key = primaryColumns.map(quoted).join();
  const marks = primaryColumns.map((_, i) => manager.connection.driver.createParameter('key', i));
  const size = columns.map((column) => `coalesce(length(CAST(${quoted(column)} AS text)), 0)`);

  let after: unknown[] = [];
  const select = <Row>(what: string, limit: number) => {
    const where = after.length > 0 ? `WHERE (${key}) > (${marks.join()})` : '';
    const sql = `SELECT ${what} FROM ${tableName} ${where} ORDER BY ${key} LIMIT ${limit}`;
    return manager.query<Row[]>(sql, after);
  };

  for (;;) {
    const sizes = await select<{ size: number }>(`${size.join('+')} AS size`, MAX_ROWS);
    if (sizes.length === 0) return;
    for (const length of pageLengths(sizes)) {
      const rows = await select<RawRow>(columns.map(quoted).join(), length);
      const last = rows.at(-1);
      if (!last) return;
      after = primaryColumns.map(({ databaseName }) => last[databaseName]);
      yield rows;
    }
  }
}

function* pageLengths(rows: { size: number }[]): Generator<number> {
  let [length, characters] = [0, 0];
  for (const { size } of rows) {
    length++;
    characters += size;
    if (characters < MAX_CHARACTERS) continue;
    yield length;
    [length, characters] = [0, 0];
  }
  if (length > 0) yield length;
}
