import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { messageOf, OperatorError } from '../config/operator-error.js';
import { bodyOf, type Api } from './api.js';
import { safe } from './safe-text.js';

/** Reading one byte more is enough for the server to say that a file is too large. */
const MAX_BYTES = 2 ** 20;
const MAX_NAME = 50;

interface Remark {
  line?: number;
  column?: number;
  detail: string;
}

/** Prints the reader's errors and warnings as a compiler would, and gives the board's id. */
export async function uploadBoard(api: Api, file: string, legend?: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw new OperatorError(safe(`cannot read ${file}: ${messageOf(error)}`));
  });
  const name =
    Array.from(safe(basename(file)).trim())
      .slice(0, MAX_NAME)
      .join('') || undefined;
  const answer = await api.POST('/v1/boards', {
    params: { query: { name, legend } },
    headers: { 'Content-Type': 'text/plain' },
    // The bytes go as they are, since the server knows more encodings than UTF-8.
    body: '',
    bodySerializer: () => bytes,
  });

  if (answer.error?.code === 'invalid-board') {
    for (const error of answer.error.errors ?? []) print(file, 'error', error);
    throw new OperatorError(`${safe(file)} cannot be read as a board`);
  }
  const board = bodyOf(answer);
  for (const warning of board.warnings) print(file, 'warning', warning);
  return board.id;
}

function print(file: string, kind: string, { line, column, detail }: Remark): void {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  console.error(safe(`${place}: ${kind}: ${detail}`));
}
