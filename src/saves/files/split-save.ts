import { InvalidSave } from './save-format.js';

/** Far more than the header of any save has, or any one command. */
const MAX_VALUES = 200_000;

const [QUOTE, BACKSLASH, COMMA, LIST, LIST_END, OBJECT, OBJECT_END] = Buffer.from('"\\,[]{}');
const JOURNAL = Buffer.from('"journal"');

export interface SaveParts {
  /** The file with an empty journal. */
  header: Uint8Array;
  /** Where the journal's brackets and the commas between its entries are. */
  cuts: number[];
}

/**
 * Finds the parts of a save, to be parsed one at a time. Parsed whole, 32 MiB of `{},` would be
 * ten million objects, and would fill the heap before anything could refuse the first.
 * It only follows brackets and quotes: whether the parts are JSON is for the parser to say.
 */
export function splitSave(file: Uint8Array, maxEntries: number): SaveParts {
  const cuts: number[] = [];
  const values = { header: 0, entry: 0 };
  let part: keyof typeof values = 'header';
  let depth = 0;
  let isJournalNext = false;

  for (let at = 0; at < file.length; at++) {
    const byte = file[at];
    if (byte === QUOTE) {
      const start = at;
      while (++at < file.length && file[at] !== QUOTE) if (file[at] === BACKSLASH) at++;
      isJournalNext = depth === 1 && JOURNAL.equals(file.subarray(start, at + 1));
    } else if (byte === LIST && isJournalNext && cuts.length === 0) {
      depth++;
      part = 'entry';
      cuts.push(at);
    } else if (part === 'entry' && depth === 2 && (byte === COMMA || byte === LIST_END)) {
      if (cuts.push(at) > maxEntries + 1) throw tooMany('/journal', `${maxEntries} commands`);
      values.entry = 0;
      if (byte === LIST_END) [part, depth] = ['header', 1];
    } else if (byte === LIST || byte === OBJECT || byte === COMMA) {
      if (byte !== COMMA) depth++;
      if (++values[part] > MAX_VALUES) throw tooMany('', `${MAX_VALUES} values in one place`);
    } else if (byte === LIST_END || byte === OBJECT_END) {
      depth--;
    }
  }

  if (part === 'entry') {
    throw new InvalidSave('the save is truncated or damaged: its journal has no end', '/journal');
  }
  const [first] = cuts;
  if (first === undefined) return { header: file, cuts };
  return { header: Buffer.concat([file.subarray(0, first + 1), file.subarray(cuts.at(-1))]), cuts };
}

const tooMany = (pointer: string, limit: string) =>
  InvalidSave.edited({ pointer, detail: `it has over ${limit}` });
