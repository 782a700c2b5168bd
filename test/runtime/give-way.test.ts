import { jest } from '@jest/globals';
import { setImmediate } from 'node:timers/promises';
import { giveWay } from '../../src/runtime/give-way.js';

// Time passes only by the work below, a millisecond a step.
let now = 0;
beforeEach(() => jest.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(async () => {
  await setImmediate();
  jest.restoreAllMocks();
});

async function work(steps, note = () => undefined) {
  for (let step = 0; step < steps; step++) {
    await giveWay();
    now++;
    note();
  }
}

it('costs short work no turn of the event loop', () => {
  expect(giveWay()).toBeUndefined();
  now++;
  expect(giveWay()).toBeUndefined();
});

it('lets the event loop turn every few milliseconds, however many jobs there are', async () => {
  const jobs = Array.from({ length: 20 }, () => setImmediate().then(() => work(30)));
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

it('shares the time in rotation, so a short job does not wait for a long one', async () => {
  const steps = [];
  await Promise.all([work(1000, () => steps.push('long')), work(10, () => steps.push('short'))]);
  expect(steps.lastIndexOf('short')).toBeLessThan(30);
});

it('leaves a pause after each step that is longer than a slice', async () => {
  const rest = jest.spyOn(globalThis, 'setTimeout');
  await work(20);
  expect(rest).not.toHaveBeenCalled();

  await work(4, () => (now += 20));
  await giveWay();
  expect(rest.mock.calls.length).toBeGreaterThanOrEqual(3);
});
