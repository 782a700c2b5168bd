import { messageOf } from '../config/operator-error.js';
import type { Backend } from './backend.js';

/** A read or a write failed. Unless it is a `DatabaseUnavailable`, the cause is a bug. */
export class DatabaseError extends Error {
  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

/**
 * The database could not be read or written. Trying again later may work. A change may have been
 * saved all the same, if the connection broke during its `COMMIT`.
 */
export class DatabaseUnavailable extends DatabaseError {}

/** Decides whether a failure is an outage or a bug. Nothing outside this folder needs to. */
export function classify(backend: Pick<Backend, 'isOutage'>, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  return backend.isOutage(error) ? new DatabaseUnavailable(error) : new DatabaseError(error);
}

export function unavailable(error: unknown): never {
  throw error instanceof DatabaseUnavailable ? error : new DatabaseUnavailable(error);
}

/** Somebody else wrote first, and nothing was saved. Read again, and decide again. */
export class WriteConflict extends Error {
  /** @param topics those of the changes that lost, where that is known */
  constructor(
    message: string,
    readonly topics: string[] = [],
  ) {
    super(message);
  }
}
