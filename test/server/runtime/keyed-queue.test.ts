import { setImmediate } from 'node:timers/promises';
import { KeyedQueue } from '../../../src/server/runtime/keyed-queue.js';
import { Slot } from '../../../src/server/runtime/slot.js';
import { Overloaded } from '../../../src/server/errors/overloaded.js';
import { Gate } from './gate.js';

const callerOf = (share, signal = new AbortController().signal) => ({ share, signal });
const [ada, bo] = [callerOf('ada'), callerOf('bo')];

it('runs the jobs of one key one at a time, in order of arrival', async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 10 });
  const steps = [];
  const job = (name) => async () => {
    steps.push(`${name} begins`);
    await setImmediate();
    steps.push(`${name} ends`);
  };
  const first = queue.run('a', ada, job(1));
  const late = first.then(() => queue.run('a', ada, job(3)));
  await Promise.all([queue.run('a', ada, job(2)), late]);
  expect(steps).toEqual([1, 2, 3].flatMap((name) => [`${name} begins`, `${name} ends`]));
});

it('runs a job at once though no place is free, and keeps the next one waiting until it ends', async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 10 });
  const [ordinary, urgent] = [new Gate(), new Gate()];
  let hasRun = false;
  const first = queue.run('a', ada, ordinary.pass);
  const next = queue.run('a', bo, async () => (hasRun = true));
  void queue.runAtOnce('a', urgent.pass);
  await urgent.reached;

  ordinary.open();
  await first.then(() => setImmediate());
  expect(hasRun).toBe(false);
  urgent.open();
  expect(await next).toBe(true);
});

it('goes on after a job that throws', async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 10 });
  const failing = queue.run('a', ada, () => Promise.reject(new Error('no')));
  const next = queue.run('a', ada, async () => 'yes');
  await expect(failing).rejects.toThrow('no');
  expect(await next).toBe('yes');
});

it('refuses a job beyond the bound of its key, and holds up no other key', async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 2 });
  const gate = new Gate();
  const taken = [1, 2, 3].map(() => queue.run('a', ada, gate.pass));
  await expect(queue.run('a', ada, gate.pass)).rejects.toThrow(Overloaded);
  expect(await queue.run('b', ada, async () => 'other')).toBe('other');

  gate.open();
  await Promise.all(taken);
  expect(await queue.run('a', ada, async () => 'again')).toBe('again');
});

it("lets callers take turns, and keeps room for one when another's line is full", async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 3 });
  const served = [];
  const run = (caller) => queue.run('a', caller, async () => served.push(caller.share));
  await Promise.all([ada, ada, ada, ada, bo].map(run));
  expect(served).toEqual(['ada', 'ada', 'bo', 'ada', 'ada']);
});

it('runs as many jobs at once as its concurrency allows', async () => {
  const queue = new KeyedQueue('the server', { concurrency: 2, maxWaiting: 10 });
  const gate = new Gate();
  let started = 0;
  const jobs = [1, 2, 3].map(() => queue.run('a', ada, () => gate.pass(started++)));
  await setImmediate();
  expect(started).toBe(2);
  gate.open();
  await Promise.all(jobs);
  expect(started).toBe(3);
});

it('drops a waiting job when its caller goes', async () => {
  const queue = new KeyedQueue('this game', { maxWaiting: 1 });
  const gate = new Gate();
  const leaver = new AbortController();
  const first = queue.run('a', ada, gate.pass);
  const dropped = queue.run('a', callerOf('bo', leaver.signal), async () => 'ran');
  leaver.abort(new Error('gone'));
  await expect(dropped).rejects.toThrow('gone');

  const next = queue.run('a', bo, async () => 'ran');
  gate.open();
  expect(await Promise.all([first, next])).toContain('ran');
});

it('gives a slot back to a request that was idle, though new requests are refused', async () => {
  const queue = new KeyedQueue('the server', { maxWaiting: 0 });
  const [idle, busy, late] = [1, 2, 3].map(() => new Slot(queue, 'a', ada));
  await idle.take();
  idle.release();
  await busy.take();
  const woken = idle.take();
  await expect(late.take()).rejects.toThrow(Overloaded);
  busy.release();
  await expect(woken).resolves.toBeUndefined();
});
