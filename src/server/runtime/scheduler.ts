import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Caller } from './caller.js';

/** How long work may run in one turn of the event loop. A write needs about ten turns. */
const SLICE_MS = 1;
/** Extra ms of rest for each ms by which a step overruns its slice, since that delays everybody. */
const OVERRUN_REST = 2;
/** A share that has been idle may run for about half this long before it has to wait. */
const BURST_MS = 20;
/** A share rests only if another share has run this recently. */
const CONTENDED_MS = 250;

interface Share {
  /** When its rest is over. */
  restsUntil: number;
  /** The milliseconds that it has run, counted on from `leastUsed`. The lowest goes first. */
  used: number;
  /** Its paused jobs, oldest first. */
  paused: (() => void)[];
}

const newShare = (): Share => ({ restsUntil: -Infinity, used: 0, paused: [] });

/**
 * Shares the one JavaScript thread between callers. Work calls `yieldToOthers` between its steps, and
 * the time from one call to the next is charged to the caller's share. Two rules follow, however many
 * jobs a share has. While another share is active, one that has run for d ms rests for d ms, which
 * leaves the thread free for I/O. And waiting shares get equal time, by fair queueing.
 */
@Injectable()
export class Scheduler {
  /** An evicted share starts again with no time used, which is right for one that has been idle. */
  private readonly shares = new LRUCache<string, Share>({ max: 10_000, memoMethod: newShare });
  private readonly waiting = new Set<Share>();

  /** The share that the thread is running for, and the time up to which it has been charged. */
  private running: { share: Share; since: number } | undefined;
  /** The share that ran last, and when any other share last ran. */
  private readonly latest: { share?: Share; at: number; otherAt: number } = {
    at: -Infinity,
    otherAt: -Infinity,
  };
  /** The `used` of the share that was resumed last. An idle share cannot save up time below this. */
  private leastUsed = 0;
  private sliceEnd: number | undefined;
  private alarm: NodeJS.Timeout | undefined;
  /** A job has been let through, but has not begun its step. No other may pass until it has. */
  private isStepPending = false;

  /** Await this between the steps of any work that can be long. It throws if the caller has gone. */
  yieldToOthers({ share: key, signal }: Caller): Promise<void> | undefined {
    signal.throwIfAborted();
    const share = this.shares.memo(key);
    const now = this.chargeRunningShare();
    const isNext =
      share.restsUntil <= now && (this.waiting.size === 0 || share.used <= this.leastUsed);
    const mayRun = this.running?.share === share || (isNext && !this.waiting.has(share));
    if (now < (this.sliceEnd ?? this.startSlice()) && mayRun && !this.isStepPending) {
      this.runFor(share, now);
      this.isStepPending = true;
      void Promise.resolve().then(() => (this.isStepPending = false));
      return undefined;
    }
    this.waiting.add(share);
    return new Promise<void>((resolve) => share.paused.push(resolve)).then(() =>
      signal.throwIfAborted(),
    );
  }

  /** Charges the caller for the work that follows, where that work cannot wait or be dropped. */
  chargeTo(caller: Caller): void {
    this.runFor(this.shares.memo(caller.share), this.chargeRunningShare());
  }

  /** Awaits long database work, then makes the caller rest for it, as the database is shared too. */
  async restAfter(work: Promise<void>, caller: Caller): Promise<void> {
    const start = performance.now();
    await work;
    const share = this.shares.memo(caller.share);
    const now = performance.now();
    share.restsUntil = Math.max(share.restsUntil, now) + OVERRUN_REST * (now - start);
  }

  /** Runs work that pauses at each `yield`, and lets others run at each of those pauses. */
  async runSteps<R>(steps: Iterator<unknown, R>, caller: Caller): Promise<R> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      await this.yieldToOthers(caller);
    }
  }

  /** Charges the running share for its time so far, and returns the time. */
  private chargeRunningShare(): number {
    const now = performance.now();
    if (!this.running) return now;
    const { share, since } = this.running;
    const ms = now - since;
    const rest = ms + OVERRUN_REST * Math.max(0, ms - SLICE_MS);
    share.restsUntil = Math.max(share.restsUntil, since - BURST_MS) + ms + rest;
    share.used = Math.max(share.used, this.leastUsed) + ms;
    // Time that nobody else was waiting for is not held against the share later.
    if (this.waiting.size === 0) this.leastUsed = share.used;
    this.running.since = this.latest.at = now;
    return now;
  }

  private runFor(share: Share, now: number): void {
    if (this.running?.share === share) return;
    if (this.latest.share !== share) this.latest.otherAt = this.latest.at;
    this.latest.share = share;
    this.latest.at = now;
    // A tick that is queued from a microtask runs after all microtasks, when this work next stops.
    // A second tick lets the writes to sockets go first, which Node puts off until then.
    if (!this.running)
      void Promise.resolve().then(() =>
        process.nextTick(() => process.nextTick(() => this.afterRun())),
      );
    this.running = { share, since: now };
  }

  private afterRun(): void {
    const now = this.chargeRunningShare();
    this.running = undefined;
    if (this.sliceEnd !== undefined && now < this.sliceEnd) this.resumeNext(now);
  }

  private startSlice(): number {
    setImmediate(() => this.endSlice());
    return (this.sliceEnd = performance.now() + SLICE_MS);
  }

  private endSlice(): void {
    this.sliceEnd = undefined;
    this.resumeNext(performance.now());
  }

  /** When a share may run again. It need not rest once the other shares have gone quiet. */
  private readyAt(share: Share): number {
    const othersRanAt = this.latest.share === share ? this.latest.otherAt : this.latest.at;
    return Math.min(share.restsUntil, othersRanAt + CONTENDED_MS);
  }

  /** Resumes the oldest job of the ready share that has used least, or sets an alarm if none is ready. */
  private resumeNext(now: number): void {
    let next: Share | undefined;
    let wakeAt = Infinity;
    for (const share of this.waiting) {
      const at = this.readyAt(share);
      if (at > now) wakeAt = Math.min(wakeAt, at);
      else if (!next || share.used < next.used) next = share;
    }
    clearTimeout(this.alarm);
    if (!next) {
      if (wakeAt < Infinity)
        this.alarm = setTimeout(() => this.resumeNext(performance.now()), wakeAt - now);
      return;
    }

    // The share may be resumed before its rest is over, because all others have gone quiet. Cancel the
    // remaining rest, so that it is not made to wait for it later.
    next.restsUntil = Math.min(next.restsUntil, now);
    this.leastUsed = Math.max(this.leastUsed, next.used);
    if (this.sliceEnd === undefined) this.startSlice();
    next.paused.shift()?.();
    if (next.paused.length === 0) this.waiting.delete(next);
    this.runFor(next, now);
  }
}
