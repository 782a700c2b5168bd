import { jest } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Scheduler } from '../../../src/server/runtime/scheduler.js';

// Time passes only by the work below, and by timers, which fire at once.
let now = 0;
let idleMs = 0;
let scheduler;
beforeEach(() => {
  [now, idleMs, scheduler] = [10_000, 0, new Scheduler()];
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  jest.spyOn(globalThis, 'clearTimeout').mockImplementation(globalThis.clearImmediate);
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((fire, ms) => {
    const at = now + ms;
    return globalThis.setImmediate(() => {
      idleMs += Math.max(0, at - now);
      now = Math.max(now, at);
      fire();
    });
  });
});
afterEach(async () => {
  await setImmediate();
  jest.restoreAllMocks();
});

const newCaller = (signal = new AbortController().signal) => ({ share: randomUUID(), signal });

async function work(caller, steps, stepMs = 1) {
  for (let step = 0; step < steps; step++) {
    await scheduler.yieldToOthers(caller);
    now += stepMs;
  }
}

it('costs short work no turn of the event loop', async () => {
  const caller = newCaller();
  expect(scheduler.yieldToOthers(caller)).toBeUndefined();
  await Promise.resolve();
  now += 0.5;
  expect(scheduler.yieldToOthers(caller)).toBeUndefined();
});

it('lets the event loop turn every few milliseconds, however many jobs there are', async () => {
  const caller = newCaller();
  const jobs = Array.from({ length: 20 }, () => setImmediate().then(() => work(caller, 30)));
  let isDone = false;
  void Promise.all(jobs).then(() => (isDone = true));

  const waits = [];
  while (!isDone) {
    const since = now;
    await setImmediate();
    waits.push(now - since);
  }
  expect(Math.max(...waits)).toBeLessThanOrEqual(4);
});

it('gives a caller who is alone all of the time', async () => {
  await work(newCaller(), 50, 20);
  expect(idleMs).toBe(0);
});

it.each([
  ['many jobs', 32, 1],
  ['long steps', 1, 20],
  ['both', 32, 20],
])('gives a caller half of the time beside one who has %s', async (_, jobs, stepMs) => {
  const [wild, calm] = [new AbortController(), newCaller()];
  const other = newCaller(wild.signal);
  const flood = Array.from({ length: jobs }, () => work(other, Infinity, stepMs));
  const start = now;
  await work(calm, 500);
  expect(now - start).toBeLessThanOrEqual(1100);

  wild.abort(new Error('gone'));
  await Promise.allSettled(flood);
});

it('leaves the event loop idle after a long step, while another caller is about', async () => {
  await work(newCaller(), 1);
  await work(newCaller(), 5, 20);
  expect(idleMs).toBeGreaterThanOrEqual(60);
});

it('shares the time equally among many callers, whatever their steps and their past use', async () => {
  const leavers = new AbortController();
  const caller = newCaller();
  for (let request = 0; request < 300; request++) {
    now += 10;
    await setImmediate().then(() => work(caller, 1, 5));
  }
  const others = Array.from({ length: 4 }, () => work(newCaller(leavers.signal), Infinity, 20));
  const start = now;
  await work(caller, 500);
  expect(now - start).toBeLessThanOrEqual(5 * 500 * 1.15);
  leavers.abort(new Error('gone'));
  await Promise.allSettled(others);
});

it('makes a caller rest only for its own time, though a crowd was waiting when it ran', async () => {
  const crowd = Array.from({ length: 60 }, () => work(newCaller(), 3));
  await work(newCaller(), 3, 20);
  await Promise.all(crowd);
  expect(idleMs).toBeLessThanOrEqual(60);
});

it('stops work whose caller has gone', async () => {
  const leaver = new AbortController();
  const job = work(newCaller(leaver.signal), Infinity);
  await setImmediate();
  leaver.abort(new Error('gone'));
  await expect(job).rejects.toThrow('gone');
});
