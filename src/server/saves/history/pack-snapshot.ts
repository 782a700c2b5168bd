import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

// A stored snapshot is JSON, or else `br:` and that JSON compressed with Brotli, in base64.

const PREFIX = 'br:';
const MIN_PACKED_LENGTH = 2048;
/** The default quality would take a hundred times as long. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } };

/** Packs a large snapshot. One that is small, or packed already, is left as it is. */
export function packSnapshot(text: string): string {
  if (text.length < MIN_PACKED_LENGTH || text.startsWith(PREFIX)) return text;
  return PREFIX + brotliCompressSync(text, QUICK).toString('base64');
}

export function unpackSnapshot(stored: string): string {
  if (!stored.startsWith(PREFIX)) return stored;
  return brotliDecompressSync(Buffer.from(stored.slice(PREFIX.length), 'base64')).toString();
}
