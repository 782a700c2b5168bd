import { Store } from '../ui/Store.js';

const TRY_AGAIN = [429, 502, 503, 504];
const MAX_ATTEMPTS = 60;

export const reachable = new Store(true);

/**
 * A `fetch` that waits out a restart or an overload. Repeating a write is safe because every
 * attempt carries the same Idempotency-Key.
 */
export async function persistentFetch(request: Request): Promise<Response> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const response = await fetch(request.clone()).catch(() => null);
    request.signal.throwIfAborted();
    const answered = response !== null && !TRY_AGAIN.includes(response.status);
    reachable.set(answered);
    if (answered) return response;

    const asked = Number(response?.headers.get('Retry-After')) * 1000;
    await new Promise((resolve) =>
      setTimeout(resolve, asked || Math.min(200 * 2 ** attempt, 2000)),
    );
  }
  throw new Error('The server does not answer. Check that it is running, then try again.');
}
