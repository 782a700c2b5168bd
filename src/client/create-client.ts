import createFetchClient from 'openapi-fetch';
import { fetchWithRetry, type RetryOptions } from './fetch-with-retry.js';
import { followGame, type GameKind, type StreamEvent, type StreamOptions } from './stream.js';
import type { Routes } from './types.js';

export interface ClientOptions extends RetryOptions {
  /** The server's address, without `/v1`. */
  url: string;
  /** A player's token, or a function that gives the current one before each request. */
  token?: string | (() => string | null | undefined);
}

export interface Client extends Routes {
  /**
   * Follows a game live, and resumes after a break. It goes on after the game's end, until you
   * leave the loop. It throws an `ApiError` once the game is deleted or its key is replaced.
   */
  stream<Kind extends GameKind>(
    kind: Kind,
    id: string,
    options?: StreamOptions,
  ): AsyncIterable<StreamEvent<Kind>>;
}

/**
 * Creates a typed client, for Node or a browser. It repeats a request after a network failure, a
 * 429 or a 503. Each POST has an `Idempotency-Key`, so that a repeat has no second effect. You
 * may give a key of your own, or an empty one to send none.
 */
export function createClient({ url, token, ...retryOptions }: ClientOptions): Client {
  // Without this, a mistyped address would be retried as if the server were down.
  if (!/^https?:\/\//i.test(url)) throw new TypeError('url must start with http:// or https://');

  const routes: Routes = createFetchClient({
    baseUrl: url,
    fetch: (request) => fetchWithRetry(request, retryOptions),
  });
  routes.use({
    onRequest({ request: { headers, method } }) {
      const bearer = typeof token === 'function' ? token() : token;
      if (bearer && !headers.has('Authorization')) headers.set('Authorization', `Bearer ${bearer}`);
      const key = headers.get('Idempotency-Key');
      if (key === null && method === 'POST') headers.set('Idempotency-Key', randomKey());
      if (key === '') headers.delete('Idempotency-Key');
    },
  });

  return {
    ...routes,
    stream<Kind extends GameKind>(kind: Kind, id: string, options: StreamOptions = {}) {
      const events = followGame(routes, { kind, id, clientSignal: retryOptions.signal }, options);
      return events as AsyncIterable<StreamEvent<Kind>>;
    },
  };
}

/** A browser has `randomUUID` only on https and localhost, and a local network may use plain http. */
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
