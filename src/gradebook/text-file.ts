import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { decodeText } from '../engine/decode-text.js';

const MAX_MEGABYTES = 10;
const REMEDY = 'Open it in a spreadsheet program, and save it as “CSV UTF-8”.';

/** Workbooks such as .xlsx and .ods are zip files. */
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** The text of a file that should hold a table. */
export function readTextFile(bytes: Uint8Array): string {
  if (bytes.length > MAX_MEGABYTES * 1e6) {
    throw new Error(`The file is larger than ${MAX_MEGABYTES} MB. Export one class at a time.`);
  }
  if (ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) {
    throw new Error(`The file is a workbook, such as .xlsx or .ods, and not CSV. ${REMEDY}`);
  }
  let text: string;
  try {
    text = decodeText(bytes, { fatal: true });
  } catch (cause) {
    throw new Error(`The file’s encoding is not UTF-8. ${REMEDY}`, { cause });
  }
  if (text.includes('\0')) {
    throw new Error(`The file has null bytes, so it is not text in UTF-8. ${REMEDY}`);
  }
  return text;
}

/** Encodes text as the original file was encoded, with a byte-order mark if that had one. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = getBOMEncoding(original);
  const marked = encoding ? `\ufeff${text}` : text;
  if (encoding === 'utf-16le') return utf16fromString(marked, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromString(marked, 'uint8-be');
  return new TextEncoder().encode(marked);
}
