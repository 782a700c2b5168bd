import { basename } from 'node:path';
import { bodyOf, type Client } from '../../client/index.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { printWarnings, readBoardFile, refuseBoard } from './board-file.js';

const MAX_NAME = 50;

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

/** Uploads a board file and returns its id. */
async function uploadBoard(api: Client, file: string, legend?: string): Promise<string> {
  const bytes = await readBoardFile(file);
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
  if (response.error?.code === 'invalid-board') refuseBoard(file, response.error.errors ?? []);
  const board = await bodyOf(call);
  printWarnings(file, board.warnings);
  return board.id;
}
