import type { Signals } from '../../database/signals.js';
import type { RequestContext } from '../../runtime/request-context.js';

/** One request's wait for changes to a game. A change between two waits is not missed. */
export class Waiter {
  isClosed = false;
  /** Roughly how much memory the request keeps while it waits. */
  heldBytes = 0;
  private hasChanged = false;
  private interrupt?: () => void;
  private readonly followed = new Set<string>();
  private readonly cleanUps: (() => void)[] = [];

  constructor(
    readonly topic: string,
    readonly context: RequestContext,
    private readonly signals: Signals,
  ) {}

  /** From here on, changes to this topic wake the waiter too. */
  follow(topic: string): void {
    if (this.isClosed || this.followed.has(topic)) return;
    this.followed.add(topic);
    this.onClose(this.signals.subscribe(topic, () => this.wake()));
  }

  onClose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  wake(): void {
    this.hasChanged = true;
    this.interrupt?.();
  }

  /**
   * Resolves at the next change, when the waiter is closed, or after `ms`. The request gives up its
   * slot meanwhile. This throws if the caller has gone, or their token has been replaced.
   */
  async next(ms: number): Promise<void> {
    const { slot, reauthenticate } = this.context;
    slot?.release();
    if (!this.hasChanged && !this.isClosed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.interrupt = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    await slot?.take();
    this.hasChanged = false;
    await reauthenticate?.();
  }

  /** Reads again after each change until `isEnough` or time is up, and gives the last reading. */
  async until<R>(
    seconds: number,
    read: () => Promise<R>,
    isEnough: (reading: R) => boolean,
  ): Promise<R> {
    const deadline = performance.now() + seconds * 1000;
    for (;;) {
      const reading = await read();
      const left = deadline - performance.now();
      if (isEnough(reading) || left <= 0 || this.isClosed) return reading;
      await this.next(left);
    }
  }

  close(): void {
    this.isClosed = true;
    this.interrupt?.();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }
}
