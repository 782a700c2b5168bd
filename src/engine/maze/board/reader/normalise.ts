import { MAX_BOARD_BYTES, MIB } from '../../../bytes.js';
import { InvalidBoard } from '../invalid-board.js';
import { characterCount, codePointName, normaliseWhitespace } from '../text.js';

const CONTROL = /[^\t\n -~\u0080-\uffff]/;
const DOS_END_OF_FILE = '\u001a';

/** Refuses a file that is too large or binary, and gives the rest one kind of line break and space. */
export function normalise(file: string): string {
  if (file.length > MAX_BOARD_BYTES) {
    const detail = `The file is larger than the limit of ${MAX_BOARD_BYTES / MIB} MiB.`;
    throw new InvalidBoard({ line: 1, detail });
  }
  const text = normaliseWhitespace(file.endsWith(DOS_END_OF_FILE) ? file.slice(0, -1) : file);
  refuseBinary(text);
  return text;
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
