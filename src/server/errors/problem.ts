import { Refusal } from '../../engine/refusal.js';
import type { ProblemCode } from './catalogue.js';

interface Extras {
  retryAfterSeconds?: number;
  /** A token, key or code was wrong, which counts against the caller's address. */
  failedToAuthenticate?: boolean;
}

/** A refusal by the server rather than by a game's rules. Whoever throws it has changed nothing. */
export class Problem extends Refusal {
  constructor(
    code: ProblemCode,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(code, detail);
  }
}
