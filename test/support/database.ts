import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataSource } from 'typeorm';

/** An empty database for one test file: a real SQLite file in a folder of its own. */
export async function createDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-test-'));
  const path = join(folder, 'starmaze.db');
  return {
    url: `sqlite:${path}`,
    folder,
    path,

    /** Runs SQL behind the server's back. Quote camel-case names, and write values into the text. */
    async query(sql) {
      const source = await new DataSource({
        type: 'sqlite',
        database: path,
        busyTimeout: 5000,
      }).initialize();
      return source.query(sql).finally(() => source.destroy());
    },

    async drop() {
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
