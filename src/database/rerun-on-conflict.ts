import { setTimeout } from 'node:timers/promises';
import { Overloaded } from '../runtime/overloaded.js';
import { WriteConflict } from './errors.js';

const MAX_ATTEMPTS = 200;

/** Runs `attempt`, which reads, decides and commits, until nobody else has written in between. */
export async function rerunOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
      // Two servers that keep the same pace would collide for ever.
      await setTimeout(Math.random() * Math.min(attempts, 10));
    }
  }
  throw new Overloaded('other servers keep changing this game');
}
