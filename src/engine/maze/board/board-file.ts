import { InvalidBoard, InvalidLegend } from './index.js';
import { Problem } from '../../../server/errors/problem.js';
import { decodeText } from '../../decode-text.js';

/** A board that is not UTF-8 is read as Windows-1252, which Notepad calls "ANSI". */
export function decodeBoard(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, { fatal: true });
  } catch {
    return decodeText(bytes, { encoding: 'windows-1252' });
  }
}

/** Turns an error of the board reader into the API's problem. Any other error stays as it is. */
export function asBoardProblem(error: unknown): unknown {
  if (error instanceof InvalidLegend) {
    return Problem.invalid({ pointer: '/legend', detail: error.message });
  }
  if (!(error instanceof InvalidBoard)) return error;
  return new Problem('invalid-board', error.message, { errors: error.errors });
}
