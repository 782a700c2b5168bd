import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MIB } from '../../engine/bytes.js';
import { escapeControls } from '../../engine/escape-controls.js';
import type { Fault } from '../../engine/refusal.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';

/** Reads no further than a board may go, so that a wrong file is refused at once. */
export async function readBoardFile(file: string): Promise<Buffer> {
  const bytes = await buffer(createReadStream(file, { end: MIB })).catch((error: unknown) => {
    throw new OperatorError(`cannot read ${file}: ${messageOf(error)}`);
  });
  if (bytes.length > MIB) throw new OperatorError(`${file} is over 1 MiB, the limit for a board`);
  return bytes;
}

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
