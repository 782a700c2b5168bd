import { Overloaded } from '../errors/overloaded.js';
import { WriteConflict } from './errors.js';

const MAX_ATTEMPTS = 50;

/**
 * Runs `attempt`, which reads, decides and commits, until nobody else has written in between.
 * @param rerun runs in place of `attempt` after the first conflict
 */
export async function rerunOnConflict<T>(attempt: () => Promise<T>, rerun = attempt): Promise<T> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    try {
      return await (attempts === 0 ? attempt() : rerun());
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
  throw new Overloaded('other requests keep changing the same rows');
}
