import supertest from 'supertest';
import { checkResponse } from './contract.js';

/** Calls a server through supertest, and checks every response against `openapi.yaml`. */
export class Client {
  constructor(server, token) {
    Object.assign(this, { server, token });
  }

  /** @returns a supertest request, which takes `.set()`, `.attach()`, `.expect()` and so on */
  request(method, url, body, mayBeUnknown = false) {
    const request = supertest(this.server.url)[method.toLowerCase()](url);
    if (this.token) request.set('Authorization', `Bearer ${this.token}`);
    if (body !== undefined) request.send(body);
    return request.expect((response) => checkResponse(method, url, response, mayBeUnknown));
  }

  /** Requests a route that the API does not have. The response must be a problem. */
  requestUnknown = (method, url) => this.request(method, url, undefined, true);

  get = (url) => this.request('GET', url);
  post = (url, body) => this.request('POST', url, body);
  put = (url, body) => this.request('PUT', url, body);
  patch = (url, body) => this.request('PATCH', url, body);
  delete = (url) => this.request('DELETE', url);

  /** The body of a request that must succeed. */
  async ok(method, url, body) {
    const response = await this.request(method, url, body);
    if (response.ok) return response.body;
    throw new Error(`${method} ${url} gave ${response.status}: ${response.text}`);
  }

  /** Creates a board or a game. The result's `url` is its `Location`, and is not enumerable. */
  async create(url, body = {}) {
    const response = await this.post(url, body);
    if (response.status !== 201)
      throw new Error(`POST ${url} gave ${response.status}: ${response.text}`);
    return Object.defineProperty(response.body, 'url', { value: response.headers.location });
  }
}

export async function register(server, name = 'Tester') {
  const { id, token } = await new Client(server).create('/v1/players', { name });
  return Object.assign(new Client(server, token), { id });
}

/** Expects a request to be refused with this status and code, and returns the problem. */
export async function refusal(request, status, code) {
  const { status: actual, body } = await request;
  expect({ ...body, status: actual }).toMatchObject({ status, code });
  return body;
}

/** Expects a request to be refused as invalid, and returns the JSON pointer of each error. */
export async function faults(request) {
  const { errors } = await refusal(request, 400, 'invalid-request');
  return errors.map(({ pointer }) => pointer);
}

/** Reads every page of a list. `url` must have a query. `between` runs between two pages. */
export async function allItems(client, url, between = () => undefined) {
  let page = await client.ok('GET', url);
  const items = [...page.items];
  while (page.nextCursor !== null) {
    await between();
    page = await client.ok('GET', `${url}&cursor=${page.nextCursor}`);
    items.push(...page.items);
  }
  return items;
}
