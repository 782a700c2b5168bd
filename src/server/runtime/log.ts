import { isMainThread } from 'node:worker_threads';
import { pino, stdTimeFunctions } from 'pino';
import { escapeControls } from '../../engine/escape-controls.js';
import { LogOutput } from './log-output.js';

// Opening `process.stdout` makes a pipe non-blocking, so a write to a full one fails and cannot hang.
const output = new LogOutput(isMainThread ? process.stdout.fd : 1);
process.on('exit', () => output.flushSync());

/** Writes one JSON object a line to standard output. */
export const log = pino(
  {
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // The default serializer would log the parameters of a failed query, which may be keys.
    serializers: { err: describeError },
    // JSON leaves some characters raw that a terminal obeys. Their escapes are valid JSON too.
    hooks: { streamWrite: (line) => `${escapeControls(line.trimEnd())}\n` },
  },
  output,
);

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { message: error.message, stack: error.stack, cause };
}
