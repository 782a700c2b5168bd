import { destination, pino, stdTimeFunctions } from 'pino';

/**
 * One JSON object a line on standard output, written off the request's path. Lines that a stalled
 * reader or a full disk cannot take are dropped: a log must never stop a game.
 */
const output = destination({ sync: false, maxLength: 8 * 2 ** 20 }).on('error', () => undefined);

export const log = pino(
  {
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // A failed query carries its parameters, and those may be keys.
    serializers: { err: describeError },
  },
  output,
);

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { message: error.message, stack: error.stack, cause };
}
