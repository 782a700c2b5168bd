import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { messageOf, OperatorError } from '../config/operator-error.js';

const ATTEMPT_MS = 10_000;
const PAUSE_MS = 250;
const WORTH_RETRYING = [429, 502, 503, 504];

/**
 * The line to a server. It repeats a request until it is answered, and every repeat of a POST has
 * the same `Idempotency-Key`, so a move whose answer was lost is not played twice.
 */
export class Line extends EventEmitter<{ retry: [] }> {
  constructor(
    private readonly patienceMs: number,
    private readonly stopped: AbortSignal,
  ) {
    super();
  }

  readonly fetch = async (request: Request): Promise<Response> => {
    if (request.method === 'POST') request.headers.set('Idempotency-Key', randomUUID());
    const deadline = Date.now() + this.patienceMs;
    for (;;) {
      const outcome = await this.attempt(request.clone());
      this.stopped.throwIfAborted();
      if (outcome instanceof Response && !WORTH_RETRYING.includes(outcome.status)) return outcome;

      const asked = outcome instanceof Response ? Number(outcome.headers.get('Retry-After')) : 0;
      const pauseMs = asked > 0 ? asked * 1000 : PAUSE_MS;
      if (Date.now() + pauseMs > deadline) {
        if (outcome instanceof Response) return outcome;
        throw new OperatorError(`the server does not answer: ${outcome}`);
      }
      this.emit('retry');
      await setTimeout(pauseMs, undefined, { signal: this.stopped });
    }
  };

  /** The whole answer, so that one that breaks off is retried too, or else why there is none. */
  private async attempt(request: Request): Promise<Response | string> {
    const timeout = AbortSignal.timeout(ATTEMPT_MS);
    try {
      const response = await fetch(request, { signal: AbortSignal.any([this.stopped, timeout]) });
      return new Response(response.body && (await response.arrayBuffer()), response);
    } catch (error) {
      if (timeout.aborted) return `it was silent for ${ATTEMPT_MS / 1000} s`;
      return messageOf(error instanceof Error ? (error.cause ?? error) : error);
    }
  }
}
