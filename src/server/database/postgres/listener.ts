import pg from 'pg';
import { log } from '../../runtime/log.js';
import { impatient } from './connect.js';
import { ALONE, callRoll, LISTENER_NAME } from './roll-call.js';

export const CHANNEL = 'starmaze';

const LOOK_AGAIN_MS = 1000;

/**
 * Receives notices of other servers' commits. It also wakes all waiters every second to reread the
 * database, so that nothing is missed while this connection is down.
 */
export class Listener {
  place = ALONE;
  private client?: pg.Client;
  private checking?: Promise<void>;
  private readonly timer = setInterval(() => {
    this.hear();
    void this.check();
  }, LOOK_AGAIN_MS).unref();

  constructor(
    private readonly url: string,
    private readonly hear: (notice?: string) => void,
  ) {}

  /** Connects if needed, and lists the live servers. That query also detects a dead connection. */
  check(): Promise<void> {
    this.checking ??= this.ensureConnected()
      .then(async (client) => void (this.place = await callRoll(client)))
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
    const client = (this.client = new pg.Client(impatient(this.url)));
    // The next check fails on a broken connection, and replaces it.
    client.on('error', () => undefined).on('notification', ({ payload }) => this.hear(payload));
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
