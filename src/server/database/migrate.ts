import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { OperatorError } from '../config/operator-error.js';

/** Refuses a database that this release must not write to. It only reads. */
export async function checkOrigin(runner: QueryRunner, tables: string[]): Promise<void> {
  const foreign = new OperatorError('it holds the tables of another program');
  if (!tables.includes('migrations')) {
    if (tables.length > 0) throw foreign;
    return;
  }
  const known = runner.connection.migrations.map((migration) => migration.constructor.name);
  const applied = await runner.manager.query<{ name: string }[]>('SELECT name FROM migrations');
  const unknown = applied.find(({ name }) => !known.includes(name));
  if (!unknown) return;
  if (!applied.some(({ name }) => known.includes(name))) throw foreign;
  throw new OperatorError(
    `it was written by a newer release (migration ${JSON.stringify(unknown.name)}); upgrade Starmaze`,
  );
}

/** Runs the pending migrations in one transaction. */
export async function migrate(runner: QueryRunner): Promise<void> {
  const executor = new MigrationExecutor(runner.connection, runner);
  executor.transaction = 'all';
  await executor.executePendingMigrations();
}
