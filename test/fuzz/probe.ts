import { once } from 'node:events';
import { request } from 'node:http';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { checkResponse } from '../support/contract.js';

/** Sums up all that a request may change. It skips deleted games, which are purged in the background. */
const FINGERPRINT = `SELECT
  (SELECT group_concat(tokenHash) FROM players) AS players,
  (SELECT group_concat(id) FROM boards) AS boards,
  (SELECT count(*) || ' ' || total(version) FROM heads WHERE hiddenAt IS NULL) AS games,
  (SELECT count(*) || ' ' || total(readSeq) FROM seats) AS seats,
  (SELECT count(*) || ' ' || total(version) FROM tournaments) AS tournaments,
  (SELECT count(*) FROM receipts) AS receipts`;

/** Sends raw requests. Each response must fit the document and be no 5xx, and a 4xx must change nothing. */
export class Probe {
  statuses = {};
  #connection;

  constructor(server) {
    this.server = server;
  }

  async send({ method, url, headers, payload }) {
    const before = method !== 'GET' && (await this.#fingerprint());
    const response = await this.#exchange(method, url, headers, payload);
    const { status } = response;
    this.statuses[status] = (this.statuses[status] ?? 0) + 1;

    if (status >= 500)
      throw new Error(`${status}; the log ends:\n${this.server.output.slice(-1500)}`);
    // A mangled path parameter can make a path that matches no route.
    checkResponse(method, url, response, true);
    if (before && status >= 400) expect(await this.#fingerprint()).toEqual(before);
    return response;
  }

  #fingerprint() {
    this.#connection ??= new sqlite3.Database(this.server.database.path);
    return promisify(this.#connection.get).call(this.#connection, FINGERPRINT);
  }

  async #exchange(method, path, headers, payload = '') {
    const sized = { ...headers, 'Content-Length': Buffer.byteLength(payload) };
    const sending = request(this.server.url, { method, path, headers: sized }).end(payload);
    const [response] = await once(sending, 'response');
    const head = { status: response.statusCode, headers: response.headers, body: {} };
    const type = response.headers['content-type'] ?? '';
    if (type.includes('event-stream')) {
      response.destroy();
      return head;
    }
    const text = Buffer.concat(await response.toArray()).toString();
    return text && type.includes('json') ? { ...head, body: JSON.parse(text) } : head;
  }
}
