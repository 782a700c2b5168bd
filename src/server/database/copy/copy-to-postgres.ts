import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { EntityManager, EntityMetadata } from 'typeorm';
import { messageOf, OperatorError } from '../../config/operator-error.js';
import type { Entity, Schema } from '../backend.js';
import { Database } from '../database.js';
import { migrate } from '../migrate.js';
import { withSchemaLocked } from '../postgres/schema-change.js';
import { pagesOf, type RawRow } from './pages.js';

export interface Progress {
  stage: 'copying' | 'verifying';
  table: string;
  done: number;
  total: number;
}

type Report = (progress: Progress) => void;

/**
 * Tables, rows and check are one transaction, so a copy that fails or is killed leaves the target
 * empty. It takes the source's server lock, so no server can write to the source meanwhile.
 */
export async function copyToPostgres(path: string, url: string, schema: Schema, report: Report) {
  if (!existsSync(path)) throw new OperatorError(`there is no file ${path}`);
  const source = await Database.open({ driver: 'sqlite', path }, schema, 'server');
  try {
    await withSchemaLocked(url, schema, async (runner, tables) => {
      if (tables.length > 0) throw new OperatorError('the target has tables; it must be empty');
      await migrate(runner);
      for (const entity of schema.entities) {
        await source.read((from) => copyTable(entity, from, runner.manager, report));
      }
    });
  } catch (error) {
    throw new OperatorError(`cannot copy the database: ${messageOf(error)}`);
  } finally {
    await source.close();
  }
}

async function copyTable(entity: Entity, from: EntityManager, to: EntityManager, report: Report) {
  const metadata = to.connection.getMetadata(entity);
  const table = metadata.tableName;
  const [{ total }] = await from.query<[{ total: number }]>(
    `SELECT count(*) AS total FROM ${table}`,
  );
  const insert = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`;

  const sent = await digest(from, metadata, async (rows, done) => {
    await to.query(insert, [JSON.stringify(rows)]).catch((error: unknown) => {
      throw new Error(`PostgreSQL refused a row of ${table}: ${messageOf(error)}`);
    });
    report({ stage: 'copying', table, done, total });
  });
  await to.query(`ANALYZE ${table}`);
  const stored = await digest(to, metadata, (_, done) =>
    report({ stage: 'verifying', table, done, total }),
  );
  if (stored.count !== total || stored.sum !== sent.sum) {
    throw new Error(`the copy of ${table} differs from its source`);
  }
}

/** Sums the rows' hashes, which ignores order, since the two databases may sort text differently. */
async function digest(
  manager: EntityManager,
  metadata: EntityMetadata,
  onPage: (rows: RawRow[], done: number) => Promise<void> | void,
) {
  let [count, sum] = [0, 0n];
  for await (const rows of pagesOf(manager, metadata)) {
    for (const row of rows) sum += BigInt(`0x${hash('sha256', JSON.stringify(row))}`);
    count += rows.length;
    await onPage(rows, count);
  }
  return { count, sum };
}
