import { messageOf } from '../config/operator-error.js';

/** The database could not be read or written. Trying again later may work. */
export class DatabaseUnavailable extends Error {
  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

/** The connection broke during `COMMIT`, so the change may be saved. It must not be sent again. */
export class CommitInDoubt extends DatabaseUnavailable {}

/** Somebody else wrote first, and nothing was saved. Read again, and decide again. */
export class WriteConflict extends Error {}
