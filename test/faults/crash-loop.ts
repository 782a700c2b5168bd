import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { relaunch } from './support.js';

const BROKEN_CONNECTION = /ECONNRESET|ECONNREFUSED|EPIPE|socket hang up|aborted/;

/** Kills a server again and again, and retries the requests that each kill cuts off. */
export class CrashLoop {
  isOver = false;
  /** Requests that a kill cut off. */
  interruptions = 0;
  #kills = 0;
  #serverIsUp = Promise.resolve();
  #events = new EventEmitter();

  constructor(server) {
    this.server = server;
  }

  /** Repeats `attempt` for as long as it fails because of a kill. */
  async retry(attempt) {
    for (;;) {
      const kills = this.#kills;
      await this.#serverIsUp;
      if (kills !== this.#kills) continue;
      try {
        return await attempt();
      } catch (error) {
        if (kills === this.#kills || !BROKEN_CONNECTION.test(`${error.code} ${error}`)) throw error;
        this.interruptions++;
      }
    }
  }

  /** Repeats a POST under one key until it is acknowledged. */
  async command(player, url, body) {
    const key = randomUUID();
    const response = await this.retry(() => player.post(url, body).set('Idempotency-Key', key));
    if (!response.ok) throw new Error(`POST ${url} gave ${response.status}: ${response.text}`);
    this.#events.emit('acknowledged');
    return response.body;
  }

  async acknowledgements(count) {
    for (let seen = 0; seen < count; seen++) await once(this.#events, 'acknowledged');
  }

  kill() {
    this.#kills++;
    return (this.#serverIsUp = relaunch(this.server, 'SIGKILL'));
  }
}
