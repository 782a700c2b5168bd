import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/**
 * Turns bytes into text. They are UTF-8 unless a byte-order mark says otherwise, and the mark is dropped.
 * @param fatal whether bytes that do not fit the encoding throw, instead of becoming U+FFFD
 */
export const decodeText = (bytes: Uint8Array, { fatal = false } = {}): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);
