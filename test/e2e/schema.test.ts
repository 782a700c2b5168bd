import 'reflect-metadata';
import { DataSource } from 'typeorm';
import { SCHEMA } from '../../dist/src/server/schema.js';
import { createDatabase } from '../support/database.js';

let database, source;

beforeAll(async () => {
  const { url, path } = (database = await createDatabase());
  const address = path ? { type: 'sqlite', database: path } : { type: 'postgres', url };
  source = await new DataSource({ ...address, ...SCHEMA }).initialize();
  await source.runMigrations();
});

afterAll(() => source.destroy().then(database.drop));

async function tables() {
  const runner = source.createQueryRunner();
  const names = source.entityMetadatas.map(({ tableName }) => tableName);
  return runner.getTables(names).finally(() => runner.release());
}

it('has migrations that make just the columns that the entities declare', async () => {
  const describe = (table, name, type, { isPrimary, isNullable }) =>
    `${table}.${name} ${type}${isPrimary ? ' key' : ''}${isNullable ? ' nullable' : ''}`;
  const migrated = (await tables()).flatMap(({ name, columns }) =>
    columns.map((column) => describe(name, column.name, column.type, column)),
  );
  const declared = source.entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) =>
      describe(tableName, column.databaseName, source.driver.normalizeType(column), column),
    ),
  );
  expect(migrated.sort()).toEqual(declared.sort());
});

it('lists each entity after those that it refers to', async () => {
  const order = SCHEMA.entities.map((entity) => source.getMetadata(entity).tableName);
  for (const { name, foreignKeys } of await tables()) {
    for (const { referencedTableName } of foreignKeys) {
      expect(order.slice(0, order.indexOf(name))).toContain(referencedTableName);
    }
  }
});

it('has migrations that can be undone', async () => {
  for (let left = SCHEMA.migrations.length; left > 0; left--) await source.undoLastMigration();
  expect(await tables()).toEqual([]);
});
