import createClient from 'openapi-fetch';
import type { paths } from '../../../src/client/schema.js';
import { persistentFetch } from './persistentFetch.js';
import { Refusal } from './Refusal.js';
import { token } from './token.js';
import type { Problem } from './types.js';

export const serverUrl = new URL('.', location.href).href;

export const api = createClient<paths, `application/${string}json`>({
  baseUrl: serverUrl,
  fetch: persistentFetch,
});

api.use({
  onRequest({ request: { headers, method } }) {
    const bearer = token.get();
    if (bearer && !headers.has('Authorization')) headers.set('Authorization', `Bearer ${bearer}`);
    // randomUUID exists only on https and localhost, and a class may play over plain http.
    if (method === 'POST') {
      headers.set('Idempotency-Key', crypto.getRandomValues(new Uint32Array(4)).join('-'));
    }
  },
});

type Call<T> = Promise<{ data?: T; error?: Problem; response: Response }>;

/** Waits for a success. Any other answer is thrown, as a `Refusal` if it is the server's own. */
export async function successOf<T>(call: Call<T>): Promise<T | undefined> {
  const { data, error, response } = await call;
  if (response.ok) return data;
  // A proxy in between may answer with a page of its own instead of a problem.
  throw typeof error === 'object'
    ? new Refusal(error)
    : new Error(`The server answered with status ${response.status}.`);
}

/** The body of a success. The types allow for none, as after a 304, which this client never asks for. */
export async function bodyOf<T>(call: Call<T>): Promise<NonNullable<T>> {
  const body = await successOf(call);
  if (body === undefined || body === null) throw new Error('The server gave an empty answer.');
  return body;
}
