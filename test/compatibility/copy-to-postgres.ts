import 'reflect-metadata';
import { DataSource } from 'typeorm';
import { SCHEMA } from '../../dist/src/server/schema.js';

/** Gives an empty PostgreSQL database the migrations that an SQLite one has had, and all its rows. */
export async function copyToPostgres(file, { url }) {
  const namesOf = async (table) =>
    (await file.query(`SELECT name FROM ${table}`)).map(({ name }) => name);
  const [applied, stored] = [await namesOf('migrations'), await namesOf('sqlite_schema')];
  const migrations = SCHEMA.migrations.filter(({ name }) => applied.includes(name));
  const source = await new DataSource({
    type: 'postgres',
    url,
    ...SCHEMA,
    migrations,
  }).initialize();
  try {
    await source.runMigrations();
    // The entities are listed in an order that satisfies the foreign keys.
    const tables = SCHEMA.entities.map((entity) => source.getMetadata(entity).tableName);
    for (const table of tables.filter((name) => stored.includes(name))) {
      await source.query(
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`,
        [JSON.stringify(await file.query(`SELECT * FROM ${table}`))],
      );
    }
  } finally {
    await source.destroy();
  }
}
