import { PostgresCluster, findPostgres } from '../../../scripts/postgres-cluster.js';
import { Client, register } from '../../support/client.js';
import { createDatabase, createDatabaseOn } from '../../support/database.js';
import { TestServer } from '../../support/server.js';
import { Relay } from './relay.js';

/** For tests that stop PostgreSQL or cut its connections, and so need a cluster of their own. */
export const describeIfInstalled = findPostgres() ? describe : describe.skip;

/** Two servers on one database. */
class Pair {
  a = new TestServer();
  b = new TestServer();

  async start(database, urlOfA = database.url) {
    this.database = this.b.database = database;
    this.a.database = { ...database, url: urlOfA };
    await Promise.all([this.a.start(), this.b.start()]);
  }

  async kill() {
    await Promise.all([this.a, this.b].map((server) => server.process && server.stop('SIGKILL')));
  }

  /** One new player, as a client of each server. */
  async register() {
    const viaA = await register(this.a);
    return [viaA, new Client(this.b, viaA.token)];
  }
}

export function usePair() {
  const pair = new Pair();
  beforeAll(async () => pair.start(await createDatabase()));
  afterAll(() => pair.kill().then(() => pair.database.drop()));
  return pair;
}

/** A pair with a `cluster` of its own, which server `a` reaches through a `relay`. */
export function usePairOnOwnCluster() {
  const pair = new Pair();
  beforeAll(async () => {
    pair.cluster = await PostgresCluster.create();
    const database = await createDatabaseOn(pair.cluster.url);
    pair.relay = await Relay.to(database.url);
    await pair.start(database, pair.relay.url);
  });
  afterAll(async () => {
    await pair.kill();
    pair.relay?.close();
    await pair.cluster?.dispose();
  });
  return pair;
}
