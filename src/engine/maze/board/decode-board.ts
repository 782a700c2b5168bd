import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isutf8 from 'isutf8';

// The package exports the function itself, though its types declare a default export.
const isUtf8 = isutf8 as unknown as (bytes: Uint8Array) => boolean;

/** A board file is UTF-16 with a byte-order mark, UTF-8, or Windows-1252, which Notepad calls "ANSI". */
export const decodeBoard = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

// The reader counts lines and columns in the text that this gives, so an editor must show that text.
export { normaliseWhitespace } from './text.js';
