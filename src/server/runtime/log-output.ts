import { write, writeSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

const MAX_QUEUED_CHARACTERS = 8 * 2 ** 20;
/** Lines are gathered for this long into one write, since each write is a trip to another thread. */
const GATHER_MS = 20;
const RETRY_MS = 100;

const writeAsync = promisify(write);

/**
 * Writes the log in the background, so that a stalled reader or a full disk never holds up a game.
 * Lines beyond the queue's limit are dropped, and writing resumes as soon as it can.
 *
 * pino's own destination does not serve here: at exit it retries a failed write for ever, and once
 * its queue has filled after an error it never writes again.
 */
export class LogOutput {
  private queued = '';
  private isWriting = false;

  constructor(private readonly fd: number) {}

  write(line: string): void {
    if (this.queued.length < MAX_QUEUED_CHARACTERS) this.queued += line;
    if (!this.isWriting) void this.drainQueue();
  }

  /** Makes one attempt to write what is queued. Call it when the process exits. */
  flushSync(): void {
    try {
      if (this.queued) writeSync(this.fd, this.queued);
    } catch {
      // There is nowhere left to report this.
    }
  }

  private async drainQueue(): Promise<void> {
    this.isWriting = true;
    while (this.queued) {
      await setTimeout(GATHER_MS);
      let bytes = Buffer.from(this.queued);
      this.queued = '';
      while (bytes.length > 0) bytes = bytes.subarray(await this.tryWrite(bytes));
    }
    this.isWriting = false;
  }

  /** Returns the number of bytes written. The pause after a failure does not keep the process alive. */
  private async tryWrite(bytes: Buffer): Promise<number> {
    try {
      return (await writeAsync(this.fd, bytes)).bytesWritten;
    } catch {
      return setTimeout(RETRY_MS, 0, { ref: false });
    }
  }
}
