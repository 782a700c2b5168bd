import { MAX_BOARD_BYTES } from '../../engine/bytes.js';
import { escapeControls } from '../../engine/escape-controls.js';
import type { Fault } from '../../engine/refusal.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { readUpTo } from './read-file.js';

export const readBoardFile = (file: string): Promise<Buffer> =>
  readUpTo(file, MAX_BOARD_BYTES, 'a board');

export function refuseBoard(file: string, errors: readonly Fault[]): never {
  for (const error of errors) print(file, 'error', error);
  throw new OperatorError(`${file} cannot be read as a board`);
}

export function printWarnings(file: string, warnings: readonly Fault[]): void {
  for (const warning of warnings) print(file, 'warning', warning);
}

/** Prints as a compiler does, so that an editor can jump to the place. */
function print(file: string, kind: string, { line, column, detail }: Fault): void {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  console.error(escapeControls(`${place}: ${kind}: ${detail}`));
}
