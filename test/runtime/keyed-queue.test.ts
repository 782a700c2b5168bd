import { setImmediate } from 'node:timers/promises';
import { KeyedQueue } from '../../src/runtime/keyed-queue.js';
import { Overloaded } from '../../src/runtime/overloaded.js';
import { Gate } from './gate.js';

it('runs the jobs of one key one at a time, in order of arrival', async () => {
  const queue = new KeyedQueue('game', 10);
  const steps = [];
  const job = (name) => async () => {
    steps.push(`${name} begins`);
    await setImmediate();
    steps.push(`${name} ends`);
  };
  const first = queue.run('a', job(1));
  const late = first.then(() => queue.run('a', job(3)));
  await Promise.all([queue.run('a', job(2)), late]);
  expect(steps).toEqual([1, 2, 3].flatMap((name) => [`${name} begins`, `${name} ends`]));
});

it('goes on after a job that throws', async () => {
  const queue = new KeyedQueue('game', 10);
  const failing = queue.run('a', () => Promise.reject(new Error('no')));
  const next = queue.run('a', async () => 'yes');
  await expect(failing).rejects.toThrow('no');
  expect(await next).toBe('yes');
});

it('refuses a job beyond the bound of its key, and holds up no other key', async () => {
  const queue = new KeyedQueue('game', 2);
  const gate = new Gate();
  const taken = [1, 2, 3].map(() => queue.run('a', gate.pass));
  await expect(queue.run('a', gate.pass)).rejects.toThrow(Overloaded);
  expect(await queue.run('b', async () => 'other')).toBe('other');

  gate.open();
  await Promise.all(taken);
  expect(await queue.run('a', async () => 'again')).toBe('again');
});
