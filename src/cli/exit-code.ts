import { constants } from 'node:os';

/** The exit code by which a shell would report that this signal had ended a program. */
export const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];
