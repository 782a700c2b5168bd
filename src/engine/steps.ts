/** Long work that yields between its steps, so that a server can let other work run there. */
export type Steps<Result = void> = Generator<void, Result>;

/** Runs the steps without a pause. */
export function runToEnd<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
