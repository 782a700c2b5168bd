import pg from 'pg';
import { log } from '../../runtime/log.js';
import { configWithTimeout } from './connect.js';
import { ALONE, findRank, LISTENER_NAME } from './server-rank.js';

export const CHANNEL = 'starmaze';

const POLL_MS = 1000;

/**
 * Receives notices of other servers' commits. It also wakes all waiters every second to reread the
 * database, so that nothing is missed while this connection is down.
 */
export class Listener {
  rank = ALONE;
  private client?: pg.Client;
  private checking?: Promise<void>;
  private readonly timer = setInterval(() => {
    this.onNotice();
    void this.check();
  }, POLL_MS).unref();

  constructor(
    private readonly url: string,
    private readonly onNotice: (notice?: string) => void,
  ) {}

  /** Connects if needed, and lists the live servers. That query also detects a dead connection. */
  check(): Promise<void> {
    this.checking ??= this.ensureConnected()
      .then(async (client) => void (this.rank = await findRank(client)))
      .catch((err: unknown) => {
        log.debug({ err }, 'the LISTEN connection is down');
        return this.disconnect();
      })
      .finally(() => (this.checking = undefined));
    return this.checking;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.checking;
    await this.disconnect();
  }

  private async ensureConnected(): Promise<pg.Client> {
    if (this.client) return this.client;
    const client = (this.client = new pg.Client(configWithTimeout(this.url)));
    // The next check fails on a broken connection, and replaces it.
    client.on('error', () => undefined).on('notification', ({ payload }) => this.onNotice(payload));
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}; SET application_name = '${LISTENER_NAME}'`);
    return client;
  }

  private async disconnect(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    await client?.end();
  }
}
