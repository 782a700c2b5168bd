import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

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
    return parse(this.text('openapi.yaml'));
  }

  /** Each game of the database as it was answered, with the text of its `save` file. */
  get games() {
    return readdirSync(this.path('games')).map((file) => ({
      ...this.json(`games/${file}`),
      save: this.text(`saves/${file}`),
    }));
  }

  path = (file) => join(FIXTURES, this.version, file);
  text = (file) => readFileSync(this.path(file), 'utf8');
  json = (file) => JSON.parse(this.text(file));
}
