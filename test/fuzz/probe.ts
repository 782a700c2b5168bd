import { once } from 'node:events';
import { request } from 'node:http';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { checkResponse } from '../support/contract.js';

/** All that a request may change. Deleted games are left out, as they go in the background. */
const CENSUS = `SELECT
  (SELECT group_concat(tokenHash) FROM players) AS players,
  (SELECT group_concat(id) FROM boards) AS boards,
  (SELECT count(*) || ' ' || total(version) FROM heads WHERE hiddenAt IS NULL) AS games,
  (SELECT count(*) || ' ' || total(readSeq) FROM seats) AS seats,
  (SELECT count(*) FROM receipts) AS receipts`;

/** Sends exactly the bytes that it is given, and holds each answer to what all must keep to. */
export class Probe {
  statuses = {};
  #connection;

  constructor(server) {
    this.server = server;
  }

  async send({ method, url, headers, payload }) {
    const before = method !== 'GET' && (await this.#census());
    const answer = await this.#exchange(method, url, headers, payload);
    const { status } = answer;
    this.statuses[status] = (this.statuses[status] ?? 0) + 1;

    if (status >= 500)
      throw new Error(`${status}; the log ends:\n${this.server.output.slice(-1500)}`);
    checkResponse(method, url, answer);
    if (before && status >= 400) expect(await this.#census()).toEqual(before);
    return answer;
  }

  #census() {
    this.#connection ??= new sqlite3.Database(this.server.database.path);
    return promisify(this.#connection.get).call(this.#connection, CENSUS);
  }

  async #exchange(method, path, headers, payload = '') {
    const sized = { ...headers, 'Content-Length': Buffer.byteLength(payload) };
    const sending = request(this.server.url, { method, path, headers: sized }).end(payload);
    const [response] = await once(sending, 'response');
    const answer = { status: response.statusCode, headers: response.headers, body: {} };
    const type = response.headers['content-type'] ?? '';
    if (type.includes('event-stream')) {
      response.destroy();
      return answer;
    }
    const text = Buffer.concat(await response.toArray()).toString();
    return text && type.includes('json') ? { ...answer, body: JSON.parse(text) } : answer;
  }
}
