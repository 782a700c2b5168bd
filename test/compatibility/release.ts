import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from 'js-yaml';
import { createDatabase, createSqliteDatabase, POSTGRES_URL } from '../support/database.js';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** What one release left in `test/fixtures`, as `npm run fixtures` wrote it. */
export class Release {
  static all() {
    return readdirSync(FIXTURES)
      .filter((name) => /^\d+\.\d+$/.test(name))
      .map((name) => new Release(name));
  }

  constructor(version) {
    this.version = version;
  }

  get openapi() {
    return load(this.text('openapi.yaml'));
  }

  /** Each game of the database as the API returned it, with the text of its `save` file unless it was locked. */
  get games() {
    return readdirSync(this.path('games')).map((file) => ({
      ...this.json(`games/${file}`),
      save: existsSync(this.path(`saves/${file}`)) ? this.text(`saves/${file}`) : undefined,
    }));
  }

  /** A copy of its SQLite database. */
  openFile() {
    const file = createSqliteDatabase();
    copyFileSync(this.path('starmaze.db'), file.path);
    return file;
  }

  /** A database of the kind under test, with the release's schema and rows. */
  async createDatabase() {
    const file = this.openFile();
    if (!POSTGRES_URL) return file;

    const database = await createDatabase();
    const { copyToPostgres } = await import('./copy-to-postgres.js');
    await copyToPostgres(file, database).finally(file.drop);
    return database;
  }

  path = (file) => join(FIXTURES, this.version, file);
  text = (file) => readFileSync(this.path(file), 'utf8');
  json = (file) => JSON.parse(this.text(file));
}
