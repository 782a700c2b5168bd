import type { Schemas } from './types.js';

/** The server has refused a request. Branch on `problem.code`, and show `message`. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly problem: Schemas['ProblemDetails'];

  constructor(problem: Schemas['ProblemDetails']) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** The retries ran out, or something other than Starmaze responded. A write may have taken effect. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}
