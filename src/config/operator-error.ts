/** Something that whoever runs the program must put right. It is shown as one line, with no stack. */
export class OperatorError extends Error {}

/** The message of anything thrown. A refused connection to several addresses has none of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
