import * as client from '../../../src/client/index.js';
import { sentence } from '../ui/words.js';
import { updateConnection } from './connection.js';
import { Refusal } from './Refusal.js';
import { rejectToken, token } from './token.js';
import type { Problem } from './types.js';

/** The time for which the connection notice says that a request waits, its first attempt included. */
const PATIENCE_SECONDS = 120;
const ATTEMPT_SECONDS = 10;
const SLOW_ATTEMPT_SECONDS = 300;
/** These routes carry a file, replay a whole game, wait for a rival or go through a tournament. */
const SLOW_ROUTE = /\/(import|export|fork|boards|generate|turns|finish|reopen|reset|standings)$/;

/** The requests that have failed and are being repeated. */
const retrying = new Set<Request>();

export const api = client.createClient({
  url: new URL('.', location.href).href,
  token: () => token.get(),
  retrySeconds: PATIENCE_SECONDS - ATTEMPT_SECONDS,
  timeoutSeconds: ({ url }) =>
    SLOW_ROUTE.test(new URL(url).pathname) ? SLOW_ATTEMPT_SECONDS : ATTEMPT_SECONDS,
  onRetry: (request) => updateConnection({ retrying: retrying.add(request).size }),
});

function settle(request: Request): void {
  if (retrying.delete(request)) updateConnection({ retrying: retrying.size });
}

api.use({
  onResponse({ request, response }) {
    settle(request);
    const ours = token.get();
    const sentOurs = ours !== null && request.headers.get('Authorization') === `Bearer ${ours}`;
    if (response.status === 401 && sentOurs) rejectToken(ours);
  },
  onError({ request, error }) {
    settle(request);
    if (!(error instanceof client.ConnectionError)) return undefined;
    if (request.method !== 'GET') updateConnection({ writeDropped: true });
    return new Error('The server does not respond. Check that it is running, then try again.');
  },
});

type Call<T> = Promise<{ data?: T; error?: Problem; response: Response }>;

/** Returns a successful response's body, or throws. An error from the API becomes a `Refusal`. */
export function bodyOf<T>(call: Call<T>): Promise<NonNullable<T>> {
  return client.bodyOf(call).catch(rethrowForPlayer);
}

/** Throws an error of the typed client again, in a player's words. */
export function rethrowForPlayer(error: unknown): never {
  if (error instanceof client.ApiError) throw new Refusal(error.problem);
  throw error instanceof client.ConnectionError ? new Error(sentence(error.message)) : error;
}

/** Waits for a DELETE. A 404 is a success too: a first attempt or another tab has done the work. */
export async function deletionOf(call: Call<unknown>): Promise<void> {
  if ((await call).response.status !== 404) await bodyOf(call);
}
