import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/**
 * Turns a file's bytes into text. A byte-order mark decides the encoding, and is dropped.
 * @param encoding the encoding of a file that has no mark
 * @param fatal whether bytes that do not fit the encoding throw, instead of becoming U+FFFD
 */
export const decodeText = (bytes: Uint8Array, { encoding = 'utf-8', fatal = false } = {}): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal }).decode(bytes);
