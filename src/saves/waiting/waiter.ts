/** One request's wait for changes to a game. A change between two waits is not missed. */
export class Waiter {
  isClosed = false;
  private hasNews = false;
  private interrupt?: () => void;
  private readonly cleanUps: (() => void)[] = [];

  onClose(cleanUp: () => void): void {
    if (this.isClosed) cleanUp();
    else this.cleanUps.push(cleanUp);
  }

  wake(): void {
    this.hasNews = true;
    this.interrupt?.();
  }

  /** Resolves at the next news, when the waiter is closed, or after `ms`. */
  async next(ms: number): Promise<void> {
    if (!this.hasNews && !this.isClosed) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.interrupt = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    this.hasNews = false;
  }

  /** Looks again after each change until `isEnough`, or time is up, and gives the last look. */
  async until<R>(
    seconds: number,
    look: () => Promise<R>,
    isEnough: (seen: R) => boolean,
  ): Promise<R> {
    const deadline = performance.now() + seconds * 1000;
    for (;;) {
      const seen = await look();
      const left = deadline - performance.now();
      if (isEnough(seen) || left <= 0 || this.isClosed) return seen;
      await this.next(left);
    }
  }

  close(): void {
    this.isClosed = true;
    this.interrupt?.();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }
}
