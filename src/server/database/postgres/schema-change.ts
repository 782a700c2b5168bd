import type { QueryRunner } from 'typeorm';
import { OperatorError } from '../../config/operator-error.js';
import type { Schema } from '../backend.js';
import { connectTool, withRunner } from './connect.js';

const SCHEMA_LOCK = 0x5374_6172;

/** Runs `work` in one transaction, while no other server or command looks at the schema. */
export async function withSchemaLocked(
  url: string,
  schema: Schema,
  work: (runner: QueryRunner, tables: string[]) => Promise<void>,
): Promise<void> {
  const source = await connectTool(url, schema);
  const transact = async (runner: QueryRunner) => {
    await checkEncoding(runner);
    // TypeORM must know of the transaction, or a migration would begin and commit its own.
    await runner.startTransaction();
    await runner.query('SELECT pg_advisory_xact_lock($1)', [SCHEMA_LOCK]);
    await work(runner, await tablesOf(runner));
    await runner.commitTransaction();
  };
  // Closing the connection rolls back whatever has failed.
  await withRunner(source, transact).finally(() => source.destroy());
}

async function checkEncoding({ manager }: QueryRunner): Promise<void> {
  const [row] = await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
  const encoding = String(row?.server_encoding);
  // SQL_ASCII stores whatever bytes it is given.
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new OperatorError(`its encoding, ${encoding}, cannot hold every name; create it as UTF8`);
}

async function tablesOf({ manager }: QueryRunner): Promise<string[]> {
  const tables = await manager.query<{ tablename: string }[]>(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  return tables.map(({ tablename }) => tablename);
}
