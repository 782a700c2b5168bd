import { ApiError, ConnectionError } from './errors.js';
import type { Schemas } from './types.js';

/** What a call such as `client.GET(…)` returns. */
type Call<T> = Promise<{ data?: T; error?: Schemas['ProblemDetails']; response: Response }>;

/** Waits for a call, and returns the body of a success. A refusal is thrown as an `ApiError`. */
export async function bodyOf<T>(call: Call<T>): Promise<NonNullable<T>> {
  const { data, error, response } = await call;
  // A 204 has no body, and its type says so.
  if (response.ok) return data as NonNullable<T>;
  // A proxy in between may respond with a page of its own instead of a problem.
  if (error?.code) throw new ApiError(error);
  throw new ConnectionError(`the server responded with status ${response.status}`);
}
