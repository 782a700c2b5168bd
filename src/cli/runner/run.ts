import { setMaxListeners } from 'node:events';
import type { ClientOptions } from '../../client/index.js';
import { stopRequest } from '../../server/runtime/stop-request.js';
import { exitCodeOf } from '../exit-code.js';
import { StatusLine } from './status-line.js';

const RETRY_SECONDS = 600;
const ATTEMPT_SECONDS = 20;
const RETRY_NOTICE_MS = 10_000;
/** `npx` passes a Ctrl-C on, though the terminal has sent it here too. */
const SAME_INTERRUPT_MS = 300;

/** One run of `starmaze arena` or `starmaze bot`: what it tells the user, and how it is stopped. */
export class Run {
  readonly status = new StatusLine();
  /** Whether clocks go on without this program. The first Ctrl-C then lets the games under way end. */
  leavesClocksRunning = false;
  private readonly draining = new AbortController();
  private readonly stopping = new AbortController();
  private interruptedAt?: number;
  private retryNoticeAt = -Infinity;

  readonly signals: Record<'drain' | 'stop', AbortSignal> = {
    drain: this.draining.signal,
    stop: this.stopping.signal,
  };

  readonly clientOptions: Omit<ClientOptions, 'url'> = {
    retrySeconds: RETRY_SECONDS,
    timeoutSeconds: ATTEMPT_SECONDS,
    signal: this.stopping.signal,
    onRetry: (_request, reason) => {
      if (performance.now() - this.retryNoticeAt < RETRY_NOTICE_MS) return;
      this.retryNoticeAt = performance.now();
      this.status.say(`The server does not respond (${reason}). Trying again…`);
    },
  };

  constructor() {
    // Every open request listens to it.
    setMaxListeners(0, this.stopping.signal);
    process.on('SIGINT', () => this.interrupt());
    for (const signal of ['SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => this.stopBy(signal));
    // Under npm, a SIGTERM may show only as the loss of the parent process.
    void stopRequest().then((signal) => signal === 'SIGTERM' && this.stopBy(signal));
    // The games go on if the output has no reader, as after `| head`.
    for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  }

  /** Does the work. What it throws because the user has stopped it is no error. */
  async during(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error !== this.stopping.signal.reason || !process.exitCode) throw error;
    } finally {
      this.stop();
      this.status.close();
    }
  }

  /** Lets the games under way end, and begins no others. */
  drain(): void {
    this.draining.abort();
  }

  stop(): void {
    this.stopping.abort();
  }

  private interrupt(): void {
    if (this.leavesClocksRunning && this.interruptedAt === undefined) {
      this.interruptedAt = performance.now();
      process.exitCode = exitCodeOf('SIGINT');
      this.status.say(
        'Finishing the games under way. Ctrl-C again leaves them to run out of time.',
      );
      this.drain();
    } else if (performance.now() - (this.interruptedAt ?? -Infinity) > SAME_INTERRUPT_MS) {
      this.stopBy('SIGINT');
    }
  }

  private stopBy(signal: NodeJS.Signals): void {
    process.exitCode = exitCodeOf(signal);
    this.stop();
  }
}
