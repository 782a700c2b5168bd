/** A problem that the person running the program must fix. It is printed as one line, with no stack. */
export class OperatorError extends Error {}

/** The message of anything thrown. An `AggregateError`, as from a refused connection, has none itself. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
