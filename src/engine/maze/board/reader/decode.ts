import { InvalidBoard } from '../invalid-board.js';
import { BOARD_LIMITS } from '../limits.js';
import { characterCount, codePointName, plainText } from '../text.js';

const CONTROL = /[^\t\n -~\u0080-\uffff]/;
const DOS_END_OF_FILE = '\u001a';

/** A file's text, with LF for every kind of line break and one kind of space. */
export function decode(file: Uint8Array | string): string {
  if (isTooLarge(file)) {
    throw new InvalidBoard({ line: 1, detail: 'The file is larger than the limit of 1 MiB.' });
  }
  const saved = typeof file === 'string' ? file : decodeBytes(file);
  const body = saved.endsWith(DOS_END_OF_FILE) ? saved.slice(0, -1) : saved;
  const text = plainText(body);
  refuseBinary(text);
  return text;
}

function isTooLarge(file: Uint8Array | string): boolean {
  if (file.length > BOARD_LIMITS.maxBytes) return true;
  return typeof file === 'string' && new TextEncoder().encode(file).length > BOARD_LIMITS.maxBytes;
}

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !hasUtf8Mark }).decode(bytes);
  } catch {
    // Notepad's "ANSI". A wrong guess can only garble a title, or name a refused symbol wrongly.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function refuseBinary(text: string): void {
  const at = text.search(CONTROL);
  if (at < 0) return;
  const lines = text.slice(0, at).split('\n');
  throw new InvalidBoard({
    line: lines.length,
    column: characterCount(lines.at(-1)!) + 1,
    detail: `The file is binary, not plain text: it has the control character ${codePointName(text[at]!)}. Save the board as text in UTF-8.`,
  });
}
