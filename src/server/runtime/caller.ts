import { setMaxListeners } from 'node:events';
import { Overloaded } from '../errors/overloaded.js';

/** Whom a piece of work is done for. */
export interface Caller {
  /** The key under which time, memory and places in queues are shared. It is usually a player's id. */
  readonly share: string;
  /** Aborts when nobody waits for the result any more. */
  readonly signal: AbortSignal;
}

/** The reason with which a caller's signal aborts. */
export const CALLER_GONE = new Overloaded('the caller did not wait for the response');

/** For work that the server does by itself, and always finishes. */
export const NEVER_ABORTS: AbortSignal = new AbortController().signal;

// Every job that waits in a queue listens to its caller's signal.
setMaxListeners(0, NEVER_ABORTS);
