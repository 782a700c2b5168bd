import { Overloaded } from './overloaded.js';

/** Runs the jobs of one key one at a time, in order of arrival. An idle key costs no memory. */
export class KeyedQueue {
  private readonly waiting = new Map<string, (() => void)[]>();

  /** @param subject what a key stands for, such as "game" */
  constructor(
    private readonly subject: string,
    private readonly maxWaiting: number,
  ) {}

  async run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const line = this.waiting.get(key);
    if (!line) {
      this.waiting.set(key, []);
    } else if (line.length >= this.maxWaiting) {
      throw new Overloaded(`${this.maxWaiting} requests are waiting for this ${this.subject}`);
    } else {
      await new Promise<void>((resolve) => line.push(resolve));
    }
    try {
      return await job();
    } finally {
      const next = this.waiting.get(key)?.shift();
      if (next) next();
      else this.waiting.delete(key);
    }
  }
}
