import { LRUCache } from 'lru-cache';
import type { Caller } from './caller.js';

// This file shares the one JavaScript thread between callers. Work calls `giveWay` between its
// steps, and the time from one call to the next is charged to the caller's share. Two rules follow,
// however many jobs a share has. While another share is active, one that has run for d ms rests for
// d ms, which leaves the thread free for I/O. And waiting shares get equal time, by fair queueing.

/** How long work may run in one turn of the event loop. A write needs about ten turns. */
const SLICE_MS = 1;
/** A step that overruns its slice holds everybody up, so each ms of that costs this much more rest. */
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

/** A forgotten share starts again with no debt, which is right for one that has been idle. */
const shares = new LRUCache<string, Share>({ max: 10_000, memoMethod: newShare });
const waiting = new Set<Share>();

/** The share that the thread is running for, and the time up to which it has been charged. */
let running: { share: Share; since: number } | undefined;
/** The share that ran last, and when any other share last ran. */
const latest: { share?: Share; at: number; otherAt: number } = {
  at: -Infinity,
  otherAt: -Infinity,
};
/** The `used` of the share that was resumed last. An idle share cannot save up time below this. */
let leastUsed = 0;
let sliceEnd: number | undefined;
let alarm: NodeJS.Timeout | undefined;
/** A job has been let through, but has not begun its step. No other may pass until it has. */
let isStepPending = false;

/** Await this between the steps of any work that can be long. It throws if the caller has gone. */
export function giveWay({ share: key, signal }: Caller): Promise<void> | undefined {
  signal.throwIfAborted();
  const share = shares.memo(key);
  const now = charge();
  const isNext = share.restsUntil <= now && (waiting.size === 0 || share.used <= leastUsed);
  const mayRun = running?.share === share || (isNext && !waiting.has(share));
  if (now < (sliceEnd ?? startSlice()) && mayRun && !isStepPending) {
    runFor(share, now);
    isStepPending = true;
    void Promise.resolve().then(() => (isStepPending = false));
    return undefined;
  }
  waiting.add(share);
  return new Promise<void>((resolve) => share.paused.push(resolve)).then(() =>
    signal.throwIfAborted(),
  );
}

/** Charges the caller for the work that follows, where that work cannot wait or be dropped. */
export function chargeTo(caller: Caller): void {
  runFor(shares.memo(caller.share), charge());
}

/** Awaits long work in the database, which all share too, and then makes the caller rest for it. */
export async function restAfter(work: Promise<void>, caller: Caller): Promise<void> {
  const start = performance.now();
  await work;
  const share = shares.memo(caller.share);
  const now = performance.now();
  share.restsUntil = Math.max(share.restsUntil, now) + OVERRUN_REST * (now - start);
}

/** Runs work that pauses at each `yield`, and gives way at each of those pauses. */
export async function runSteps<R>(steps: Iterator<unknown, R>, caller: Caller): Promise<R> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await giveWay(caller);
  }
}

function newShare(): Share {
  return { restsUntil: -Infinity, used: 0, paused: [] };
}

/** Charges the running share for its time so far, and returns the time. */
function charge(): number {
  const now = performance.now();
  if (!running) return now;
  const { share, since } = running;
  const ms = now - since;
  const rest = ms + OVERRUN_REST * Math.max(0, ms - SLICE_MS);
  share.restsUntil = Math.max(share.restsUntil, since - BURST_MS) + ms + rest;
  share.used = Math.max(share.used, leastUsed) + ms;
  // Time that nobody else was waiting for is not held against the share later.
  if (waiting.size === 0) leastUsed = share.used;
  running.since = latest.at = now;
  return now;
}

function runFor(share: Share, now: number): void {
  if (running?.share === share) return;
  if (latest.share !== share) latest.otherAt = latest.at;
  latest.share = share;
  latest.at = now;
  // A tick that is queued from a microtask runs after all microtasks, when this work next stops.
  // A second tick lets the writes to sockets go first, which Node puts off until then.
  if (!running)
    void Promise.resolve().then(() => process.nextTick(() => process.nextTick(afterRun)));
  running = { share, since: now };
}

function afterRun(): void {
  const now = charge();
  running = undefined;
  if (sliceEnd !== undefined && now < sliceEnd) resumeNext(now);
}

function startSlice(): number {
  setImmediate(endSlice);
  return (sliceEnd = performance.now() + SLICE_MS);
}

function endSlice(): void {
  sliceEnd = undefined;
  resumeNext(performance.now());
}

/** When a share may run again. It need not rest once the other shares have gone quiet. */
function readyAt(share: Share): number {
  const othersRanAt = latest.share === share ? latest.otherAt : latest.at;
  return Math.min(share.restsUntil, othersRanAt + CONTENDED_MS);
}

/** Resumes the oldest job of the ready share that has used least, or sets an alarm if none is ready. */
function resumeNext(now: number): void {
  let next: Share | undefined;
  let wakeAt = Infinity;
  for (const share of waiting) {
    const at = readyAt(share);
    if (at > now) wakeAt = Math.min(wakeAt, at);
    else if (!next || share.used < next.used) next = share;
  }
  clearTimeout(alarm);
  if (!next) {
    if (wakeAt < Infinity) alarm = setTimeout(() => resumeNext(performance.now()), wakeAt - now);
    return;
  }

  // A share that cuts its rest short takes time that nobody else wants, so it owes nothing for it.
  next.restsUntil = Math.min(next.restsUntil, now);
  leastUsed = Math.max(leastUsed, next.used);
  if (sliceEnd === undefined) startSlice();
  next.paused.shift()?.();
  if (next.paused.length === 0) waiting.delete(next);
  runFor(next, now);
}
