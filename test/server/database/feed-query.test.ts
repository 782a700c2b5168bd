import { Database } from '../../../src/server/database/database.js';
import { feedQuery } from '../../../src/server/saves/feed/feed-query.js';
import { SCHEMA } from '../../../src/server/schema.js';
import { createDatabase } from '../../support/database.js';

let file, database;
beforeAll(async () => {
  file = await createDatabase();
  database = await Database.open({ driver: 'sqlite', path: file.path }, SCHEMA, 'server');
});
afterAll(() => database.close().then(() => file.drop()));

it.each(['asc', 'desc'])('finds reports of one type by their index, in %s order', async (order) => {
  const slice = { gameId: 'g', side: 'red', type: 'rare', after: 0, upTo: 1e5, limit: 50, order };
  const steps = await database.read((manager) => {
    const [sql, parameters] = feedQuery(manager, slice).getQueryAndParameters();
    return manager.query(`EXPLAIN QUERY PLAN ${sql}`, parameters);
  });

  const plan = steps.map(({ detail }) => detail).join('\n');
  expect(plan).toContain('INDEX reports_by_type (gameId=? AND side=? AND type=?');
  expect(plan).toContain('PRIMARY KEY (gameId=? AND side=? AND seq=?)');
  expect(plan).not.toMatch(/SCAN|TEMP B-TREE/);
});
