import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MIB } from '../../engine/bytes.js';
import { messageOf, OperatorError } from '../../server/config/operator-error.js';

/**
 * Reads no further than a limit, so that a wrong file is refused at once.
 * @param kind what the file should be, such as "a board"
 */
export async function readUpTo(file: string, maxBytes: number, kind: string): Promise<Buffer> {
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error: unknown) => {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    throw new OperatorError(
      isFolder ? `${file} is a folder, not ${kind}` : `cannot read ${file}: ${messageOf(error)}`,
    );
  });
  if (bytes.length <= maxBytes) return bytes;
  throw new OperatorError(`${file} is over ${maxBytes / MIB} MiB, the limit for ${kind}`);
}
