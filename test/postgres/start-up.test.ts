import { queryPostgres } from '../../scripts/postgres-cluster.js';
import { register } from '../support/client.js';
import { createDatabase, POSTGRES_URL } from '../support/database.js';
import { TestServer } from '../support/server.js';
import { times } from './support/play.js';

let database;
let servers;
const start = (url = database.url) => servers[servers.push(new TestServer({ url })) - 1].start();

beforeEach(async () => {
  servers = [];
  database = await createDatabase();
});

afterEach(async () => {
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  await database.drop();
});

it('migrates once when servers start together, and each stops cleanly', async () => {
  await times(3, () => start());
  const applied = await database.query('SELECT name FROM migrations');
  expect(new Set(applied.map(({ name }) => name)).size).toBe(applied.length);
  for (const server of servers) await register(server);
  expect(await database.query('SELECT id FROM players')).toHaveLength(3);
  expect(await times(3, (i) => servers[i].stop())).toEqual([0, 0, 0]);
});

it("leaves another program's database alone", async () => {
  await database.query('CREATE TABLE invoices (id integer)');
  await expect(start()).rejects.toThrow(/starmaze: cannot open .*tables of another program\n$/);
  const tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
  expect(await database.query(tables)).toEqual([{ tablename: 'invoices' }]);
});

it('says that the role must own the database, and starts once it does', async () => {
  const url = new URL(database.url);
  const name = url.pathname.slice(1);
  Object.assign(url, { username: name, password: encodeURIComponent('50%off') });
  await database.query(`CREATE ROLE ${name} LOGIN PASSWORD '50%off'`);
  try {
    await expect(start(url.href)).rejects.toThrow(/permission denied.*the database's owner\n$/);
    await database.query(`ALTER DATABASE ${name} OWNER TO ${name}`);
    await register(await start(url.href));
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await database.drop();
    await queryPostgres(POSTGRES_URL, `DROP ROLE ${name}`);
  }
});

it('refuses a database of a newer release', async () => {
  await (await start()).stop();
  await database.query("INSERT INTO migrations (timestamp, name) VALUES (1, 'FromTheFuture')");
  await expect(start()).rejects.toThrow(/newer release/);
});

it('says in one line that a database is missing, and keeps the password to itself', async () => {
  const url = new URL(database.url);
  url.pathname += '_missing';
  await expect(start(url.href)).rejects.toThrow(/:\nstarmaze: cannot open .*does not exist\n$/);
  expect(servers[0].output).not.toContain(url.password || url.href);
});

it('refuses an encoding that cannot hold every name', async () => {
  const name = new URL(database.url).pathname.slice(1);
  await database.drop();
  const latin = `CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`;
  await queryPostgres(POSTGRES_URL, latin);
  await expect(start()).rejects.toThrow(/its encoding, LATIN1/);
});

it('syncs its commits even where the database by default does not', async () => {
  const name = new URL(database.url).pathname.slice(1);
  await database.query(`ALTER DATABASE ${name} SET synchronous_commit = off`);
  const server = await start();
  await database.query(
    "ALTER TABLE players ADD COLUMN sync text DEFAULT current_setting('synchronous_commit')",
  );
  await register(server);
  expect(await database.query('SELECT sync FROM players')).toEqual([{ sync: 'on' }]);
});
