import { explain } from './explain.js';
import type { Problem } from './types.js';

/** An error response from the API. `message` is in a player's words. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(explain(problem));
  }
}

export const isRefusal = (error: unknown, code: string): error is Refusal =>
  error instanceof Refusal && error.problem.code === code;
