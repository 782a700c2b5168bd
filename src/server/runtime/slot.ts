import type { Caller } from './caller.js';
import type { KeyedQueue } from './keyed-queue.js';

/** A place in a queue that a request can give back while it is idle, and take again. */
export class Slot {
  private giveBack?: () => void;
  private wasTaken = false;

  constructor(
    private readonly queue: KeyedQueue,
    private readonly key: string,
    private readonly caller: Caller,
  ) {}

  get isHeld(): boolean {
    return this.giveBack !== undefined;
  }

  /** Later calls ignore the queue's limit, since a request that may have acted must not be refused. */
  async take(): Promise<void> {
    const maxWaiting = this.wasTaken ? Infinity : undefined;
    const giveBack = await this.queue.acquire(this.key, this.caller, maxWaiting);
    this.wasTaken = true;
    // The caller may have gone in the moment between the grant and this line.
    if (this.caller.signal.aborted) giveBack();
    else this.giveBack = giveBack;
  }

  release(): void {
    this.giveBack?.();
    this.giveBack = undefined;
  }
}
