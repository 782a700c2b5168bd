import { messageOf } from '../config/operator-error.js';

/**
 * The database could not be read or written. Trying again later may work. A change may have been
 * saved all the same, if the connection broke during its `COMMIT`.
 */
export class DatabaseUnavailable extends Error {
  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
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
