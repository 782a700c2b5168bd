import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';
import { bodyOf, type Client } from '../../client/index.js';
import { escapeControls } from '../../engine/escape-controls.js';

/** The server's limit. One more byte is read, so that the server refuses a file that is too large. */
const MAX_BYTES = 2 ** 20;
const MAX_NAME = 50;

interface Diagnostic {
  line?: number;
  column?: number;
  detail: string;
}

/**
 * Uploads a board file for `create` to use, and then deletes the upload. A game or a tournament keeps
 * its own copy of the board, so the upload would only use up `MAX_BOARDS`.
 */
export async function withUploadedBoard<T>(
  api: Client,
  file: string,
  legend: string | undefined,
  create: (boardId: string) => Promise<T>,
): Promise<T> {
  const id = await uploadBoard(api, file, legend);
  try {
    return await create(id);
  } finally {
    await api.DELETE('/v1/boards/{id}', { params: { path: { id } } });
  }
}

/** Uploads a board file and returns its id. Errors and warnings are printed as a compiler would. */
async function uploadBoard(api: Client, file: string, legend?: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: unknown) => {
    throw new OperatorError(`cannot read ${file}: ${messageOf(error)}`);
  });
  const name =
    Array.from(escapeControls(basename(file)).trim())
      .slice(0, MAX_NAME)
      .join('') || undefined;
  const call = api.POST('/v1/boards', {
    params: { query: { name, legend } },
    headers: { 'Content-Type': 'text/plain' },
    // The bytes go as they are, since the server knows more encodings than UTF-8.
    body: '',
    bodySerializer: () => bytes,
  });

  const response = await call;
  if (response.error?.code === 'invalid-board') {
    for (const error of response.error.errors ?? []) print(file, 'error', error);
    throw new OperatorError(`${file} cannot be read as a board`);
  }
  const board = await bodyOf(call);
  for (const warning of board.warnings) print(file, 'warning', warning);
  return board.id;
}

function print(file: string, kind: string, { line, column, detail }: Diagnostic): void {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  console.error(escapeControls(`${place}: ${kind}: ${detail}`));
}
