import { Overloaded } from '../errors/overloaded.js';
import type { Caller } from './caller.js';

interface Bounds {
  /** How many jobs of one key may run at once. Default: 1. */
  concurrency?: number;
  /** How many jobs one share may have waiting for one key. */
  maxWaiting: number;
}

interface Line {
  running: number;
  /** The waiting jobs of each share, oldest first. The share that is served goes to the back. */
  waiting: Map<string, Set<() => void>>;
}

/**
 * Limits how many jobs run at once for each key. Waiting callers take turns, so one who sends many
 * jobs delays another by only one. A job leaves the queue when its caller goes.
 */
export class KeyedQueue {
  private readonly lines = new Map<string, Line>();

  /** @param subject what the jobs wait for, such as "this game" */
  constructor(
    private readonly subject: string,
    private readonly bounds: Bounds,
  ) {}

  async run<T>(key: string, caller: Caller, job: () => Promise<T>): Promise<T> {
    const release = await this.acquire(key, caller);
    try {
      return await job();
    } finally {
      release();
    }
  }

  isFull(key: string): boolean {
    return (this.lines.get(key)?.running ?? 0) >= this.concurrency;
  }

  /** Takes a place even if none is free, so those who wait go on waiting for longer. */
  async runAtOnce<T>(key: string, job: () => Promise<T>): Promise<T> {
    const line = this.lineOf(key);
    line.running++;
    try {
      return await job();
    } finally {
      this.release(key, line);
    }
  }

  /**
   * @param maxWaiting overrides the queue's own bound
   * @returns a function that must be called exactly once, when the job is done
   */
  async acquire(
    key: string,
    caller: Caller,
    maxWaiting = this.bounds.maxWaiting,
  ): Promise<() => void> {
    caller.signal.throwIfAborted();
    const line = this.lineOf(key);
    if (line.running < this.concurrency) line.running++;
    else await this.wait(line, caller, maxWaiting);
    return () => this.release(key, line);
  }

  private get concurrency(): number {
    return this.bounds.concurrency ?? 1;
  }

  private lineOf(key: string): Line {
    const line: Line = this.lines.get(key) ?? { running: 0, waiting: new Map() };
    this.lines.set(key, line);
    return line;
  }

  private wait({ waiting }: Line, { share, signal }: Caller, maxWaiting: number): Promise<void> {
    const jobs = waiting.get(share) ?? new Set();
    if (jobs.size >= maxWaiting) {
      throw new Overloaded(`you have ${maxWaiting} requests waiting for ${this.subject}`);
    }
    return new Promise((resolve, reject) => {
      const leave = () => {
        if (jobs.delete(start) && jobs.size === 0) waiting.delete(share);
        reject(signal.reason as Error);
      };
      const start = () => {
        signal.removeEventListener('abort', leave);
        resolve();
      };
      signal.addEventListener('abort', leave);
      waiting.set(share, jobs.add(start));
    });
  }

  private release(key: string, line: Line): void {
    if (line.running <= this.concurrency && this.startNext(line)) return;
    if (--line.running === 0) this.lines.delete(key);
  }

  /** Hands a place to the next waiting job, if there is one. */
  private startNext(line: Line): boolean {
    for (const [share, jobs] of line.waiting) {
      for (const start of jobs) {
        jobs.delete(start);
        line.waiting.delete(share);
        if (jobs.size > 0) line.waiting.set(share, jobs);
        start();
        return true;
      }
    }
    return false;
  }
}
