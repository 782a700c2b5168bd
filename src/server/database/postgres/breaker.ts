import { DatabaseUnavailable } from '../errors.js';

/**
 * Fails all work at once while PostgreSQL is silent. Otherwise each request in a queue would wait
 * out a timeout of its own, one after another.
 */
export class Breaker {
  private cause?: Error;

  /** @param probe a test query. If it times out too, `trip` must be called before it settles. */
  constructor(private readonly probe: () => Promise<unknown>) {}

  run<T>(work: () => Promise<T>): Promise<T> {
    return this.cause ? Promise.reject(new DatabaseUnavailable(this.cause)) : work();
  }

  trip(cause: Error): void {
    const isProbing = this.cause !== undefined;
    this.cause = cause;
    if (!isProbing) void this.awaitResponse();
  }

  private async awaitResponse(): Promise<void> {
    for (let before; before !== this.cause;) {
      before = this.cause;
      await this.probe().catch(() => undefined);
    }
    this.cause = undefined;
  }
}
