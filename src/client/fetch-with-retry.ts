import { onAbort, sleep, throwIfAborted, type Signals } from './abort.js';
import { ConnectionError } from './errors.js';

const RETRYABLE_STATUSES = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 2000;

export interface RetryOptions {
  /** How long a failed request is repeated before a `ConnectionError` is thrown. Default: 120. */
  retrySeconds?: number;
  /**
   * How long one attempt may take before it counts as failed. A function gives each request its own
   * limit. Default: no limit.
   */
  timeoutSeconds?: number | ((request: Request) => number);
  /** Called each time that a request has failed and will be repeated. */
  onRetry?: (request: Request, reason: string) => void;
  /** Aborts all of the client's requests and streams. */
  signal?: AbortSignal;
}

interface Failure {
  reason: string;
  retryAfterMs?: number;
}

/** A `fetch` that waits out a restart, an overload or a rate limit. */
export async function fetchWithRetry(request: Request, options: RetryOptions): Promise<Response> {
  const { retrySeconds = 120, timeoutSeconds: limit, onRetry } = options;
  const timeoutSeconds = typeof limit === 'function' ? limit(request) : limit;
  const signals = [request.signal, options.signal];
  const body = ['GET', 'HEAD'].includes(request.method) ? undefined : await request.arrayBuffer();

  let deadline: number | undefined;
  for (let backoffMs = FIRST_PAUSE_MS; ; backoffMs = Math.min(2 * backoffMs, LONGEST_PAUSE_MS)) {
    const outcome = await attempt(request, body, signals, timeoutSeconds);
    throwIfAborted(signals);
    if (outcome instanceof Response) return outcome;

    deadline ??= Date.now() + retrySeconds * 1000;
    const pauseMs = outcome.retryAfterMs || backoffMs;
    if (Date.now() + pauseMs > deadline) {
      throw new ConnectionError(`the server does not respond: ${outcome.reason}`);
    }
    onRetry?.(request, outcome.reason);
    await sleep(pauseMs, signals);
  }
}

async function attempt(
  request: Request,
  body: ArrayBuffer | undefined,
  signals: Signals,
  timeoutSeconds: number | undefined,
): Promise<Response | Failure> {
  const controller = new AbortController();
  const stopListening = onAbort(signals, () => controller.abort());
  const timeOut = () => controller.abort(new Error(`it was silent for ${timeoutSeconds ?? 0} s`));
  const timer = timeoutSeconds ? setTimeout(timeOut, timeoutSeconds * 1000) : undefined;
  try {
    const response = await fetch(request, { body, signal: controller.signal });
    const { status, headers } = response;
    if (headers.get('Content-Type')?.startsWith('text/event-stream')) return response;

    // The body is read here, because the connection can break in the middle of it too.
    const bytes = await response.arrayBuffer();
    if (!RETRYABLE_STATUSES.includes(status)) {
      return new Response(bytes.byteLength > 0 ? bytes : null, response);
    }
    return { reason: `status ${status}`, retryAfterMs: Number(headers.get('Retry-After')) * 1000 };
  } catch (error) {
    return { reason: reasonOf(error) };
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}

/** Node's `fetch` says only "fetch failed", and keeps the real reason in `cause`. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}
