import pg from 'pg';
import { log } from '../../runtime/log.js';

export const CHANNEL = 'starmaze';

const LOOK_AGAIN_MS = 1000;

/**
 * Hears other servers' commits. A notice is only a hint: every second all waiters are told to look
 * for themselves, so nothing is missed while this connection is down.
 */
export class Listener {
  private client?: pg.Client;
  private readonly timer = setInterval(() => {
    this.hear();
    if (!this.client) void this.connect();
  }, LOOK_AGAIN_MS);

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly hear: (payload?: string) => void,
  ) {
    void this.connect();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.client?.end();
  }

  private async connect(): Promise<void> {
    const client = (this.client = new pg.Client(this.config));
    const drop = (err: unknown) => {
      if (this.client !== client) return;
      log.debug({ err }, 'the LISTEN connection is down');
      this.client = undefined;
      void client.end();
    };
    client.on('error', drop).on('notification', ({ payload }) => this.hear(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      drop(error);
    }
  }
}
