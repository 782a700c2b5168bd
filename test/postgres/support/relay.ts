import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy between a server and PostgreSQL, with which a test causes a fault at an exact moment. */
export class Relay {
  /** Called with each chunk that the server sends. If it returns true, the chunk is not forwarded. */
  tamper;
  #links = new Set();
  #listener = createServer();

  static async to(url) {
    const relay = new Relay();
    const address = new URL(url);
    const { hostname, port } = address;
    relay.#listener.on('connection', (server) => relay.#link(server, connect(port, hostname)));
    await once(relay.#listener.listen(0, '127.0.0.1'), 'listening');
    address.port = relay.#listener.address().port;
    return Object.assign(relay, { url: address.href });
  }

  /** Holds back the first chunk that contains `text`, in a transaction that has mentioned `id`. */
  intercept(id, text) {
    return new Promise((resolve) => {
      const marked = new Set();
      this.tamper = (chunk, link) => {
        if (chunk.includes('INSERT INTO') && chunk.includes(id)) marked.add(link);
        if (!marked.has(link) || !chunk.includes(text)) return false;
        this.tamper = undefined;
        resolve({ chunk, ...link });
        return true;
      };
    });
  }

  close() {
    this.#listener.close();
    for (const { server } of this.#links) server.destroy();
  }

  #link(server, postgres) {
    const link = { server, postgres };
    this.#links.add(link);
    for (const socket of [server, postgres]) socket.setNoDelay().on('error', () => undefined);
    server.on('data', (chunk) => this.tamper?.(chunk, link) || postgres.write(chunk));
    server.on('close', () => this.#links.delete(link) && postgres.destroy());
    postgres.on('close', () => server.end()).pipe(server);
  }
}
