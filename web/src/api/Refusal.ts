import type { Problem } from './types.js';

/** The server said no. `message` is its own sentence, which says what to do. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}
