import type { Caller } from './caller.js';
import type { KeyedQueue } from './keyed-queue.js';

/** A place in a queue that a request can give back while it is idle, and take again. */
export class Slot {
  /** True from a `release` until the next `take`. */
  isReleased = false;
  private giveBack?: () => void;
  private wasTaken = false;

  constructor(
    private readonly queue: KeyedQueue,
    private readonly key: string,
    private readonly caller: Caller,
  ) {}

  /** Later calls ignore the queue's limit, since a request that may have acted must not be refused. */
  async take(): Promise<void> {
    this.isReleased = false;
    const maxWaiting = this.wasTaken ? Infinity : undefined;
    const giveBack = await this.queue.acquire(this.key, this.caller, maxWaiting);
    this.wasTaken = true;
    // The caller may have gone in the moment between the grant and this line.
    if (this.caller.signal.aborted) giveBack();
    else this.giveBack = giveBack;
  }

  release(): void {
    this.isReleased = true;
    this.giveBack?.();
    this.giveBack = undefined;
  }
}
