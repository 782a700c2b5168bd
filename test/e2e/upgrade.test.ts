import { readdirSync, readFileSync } from 'node:fs';
import { itemsOf } from '../compatibility/responses.js';
import { Release } from '../compatibility/release.js';
import { Client } from '../support/client.js';
import { POSTGRES_URL } from '../support/database.js';
import { TestServer } from '../support/server.js';

// test/compatibility plays on in each release's database. These tests are about the migrations themselves.

const TABLES_SQL = POSTGRES_URL
  ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
  : "SELECT name FROM sqlite_schema WHERE type = 'table'";
const INDEXES_SQL = POSTGRES_URL
  ? "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1"
  : "SELECT sql FROM sqlite_schema WHERE type = 'index' ORDER BY name";

const release = new Release('1.0');
const { tokens } = release.json('database.json');
const seats = release.games.flatMap(({ url, seats }) => seats.map((seat) => ({ url, ...seat })));

/** A release's database for the tests of one `describe`, and a server that has not opened it yet. */
function useOldDatabase(from = release) {
  const server = new TestServer();
  beforeAll(async () => (server.database = await from.createDatabase()));
  afterAll(() => server.dispose());
  return server;
}

/** Every index, and every row of every table. */
async function contentsOf({ query }) {
  const contents = { indexes: await query(INDEXES_SQL) };
  for (const { name } of await query(TABLES_SQL)) {
    const rows = await query(`SELECT * FROM ${name}`);
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return contents;
}

async function expectListed(server, { url, player, state }) {
  const { id, name, version, updatedAt, seed, origin, endReason } = state;
  const query = new URLSearchParams({ q: name.toUpperCase(), sort: 'updatedAt' });
  const list = url.replace(/\/[^/]+$/, '');
  const client = new Client(server, tokens[player]);
  const { items } = await client.ok('GET', `${list}?${query}`);
  const summary = { version, updatedAt, seed, origin, endReason };
  expect(items.find((item) => item.id === id)).toMatchObject(summary);

  const all = await client.ok('GET', `${list}?sort=updatedAt`);
  const times = all.items.map((item) => item.updatedAt);
  expect(times).toEqual(times.toSorted().toReversed());
}

it('has migrations that import only TypeORM, so that later changes cannot alter them', () => {
  const folder = new URL('../../migrations/', import.meta.url);
  const imports = readdirSync(folder).flatMap((file) =>
    readFileSync(new URL(file, folder), 'utf8').match(/(?<=\b(from |import ?\(?)')[^']+/g),
  );
  expect(new Set(imports)).toEqual(new Set(['typeorm']));
});

describe.each([
  ['as they were stored', []],
  // A copy of a finished game has no reports.
  ['without their reports', ['DELETE FROM reports']],
])("release 1.0's games, %s", (_, statements) => {
  const server = useOldDatabase();

  it('are found by name, sorted by last change, and listed with all of their summary', async () => {
    for (const sql of statements) await server.database.query(sql);
    await server.start();
    for (const seat of seats) await expectListed(server, seat);
  });
});

describe("release 1.0's games, with a damaged one among them", () => {
  const server = useOldDatabase();

  it('are upgraded, and only that one fails', async () => {
    const [damaged, ...others] = seats.filter(({ url }) => url.includes('maze'));
    await server.database.query(`UPDATE heads SET detail = '{' WHERE id = '${damaged.state.id}'`);
    await server.start();
    await new Client(server, tokens[damaged.player]).get(damaged.url).expect(500);
    for (const seat of others) await expectListed(server, seat);
  });
});

describe.each([
  ['1.0', (name) => `UPDATE heads SET detail = replace(detail, '"Classic"', '"${name}"')`],
  [
    '1.1',
    (name) =>
      `UPDATE seats SET "searchName" = '${name.toUpperCase()}' WHERE "searchName" = 'CLASSIC'`,
  ],
])('the names that release %s stored', (version, renaming) => {
  const old = new Release(version);
  const server = useOldDatabase(old);

  it('are found with their accents or without', async () => {
    await server.database.query(renaming('Café Łódź Ёж שָׁלוֹם कुल がき 한국'));
    await server.start();
    const { player, state } = old.games
      .flatMap(({ seats }) => seats)
      .find(({ state }) => state.name === 'Classic');
    const client = new Client(server, old.json('database.json').tokens[player]);
    const finds = async (q) => {
      const { items } = await client.ok('GET', `/v1/maze-games?${new URLSearchParams({ q })}`);
      return items.some(({ id }) => id === state.id);
    };
    const found = ['cafe', 'café', 'lodz', 'еж', 'שלום', 'שָׁלוֹם', 'कुल', 'がき', '한국'];
    for (const q of [...found, 'कल', 'かき', '하']) {
      expect([q, await finds(q)]).toEqual([q, found.includes(q)]);
    }
  });
});

describe("a server that is killed while it migrates release 1.0's database", () => {
  const server = useOldDatabase();

  async function startAndDie(env) {
    server.env = env;
    await expect(server.start()).rejects.toThrow('The server stopped');
    expect(server.process.signalCode).toBe('SIGKILL');
  }

  it.each([
    // SQLite adds a column by copying the table, and then drops the old one.
    ['while it adds columns', { KILL_AFTER: 'DROP TABLE "seats"|ALTER TABLE "seats" ADD' }],
    ['after it has rewritten games', { KILL_AFTER: 'UPDATE heads' }],
    ['between two migrations', { KILL_AFTER: 'INSERT INTO "migrations"' }],
    ['while it adds tables', { KILL_AFTER: 'CREATE TABLE "tournaments"' }],
    ['just before it commits', { KILL_BEFORE: '^COMMIT' }],
  ])('%s leaves it exactly as it was', async (_, env) => {
    const before = await contentsOf(server.database);
    await startAndDie(env);
    expect(await contentsOf(server.database)).toEqual(before);
  });

  // Nothing else opens the database between these starts, so each recovers from the one before.
  it('before and then after its commit has every game when it starts again', async () => {
    await startAndDie({ KILL_BEFORE: '^COMMIT' });
    await startAndDie({ KILL_AFTER: '^COMMIT' });
    server.env = {};
    await server.start();

    for (const seat of seats) {
      const client = new Client(server, tokens[seat.player]);
      await expectListed(server, seat);
      expect(await client.ok('GET', seat.url)).toMatchObject(seat.state);
      expect(await itemsOf(client, `${seat.url}/reports`)).toMatchObject(seat.feed);
    }
  });
});
