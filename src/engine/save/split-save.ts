import { InvalidSave } from './invalid-save.js';

/** Far more values than the header of any real save has, or any one journal entry. */
const MAX_VALUES = 200_000;
/** More values than fit in all that an arena keeps of two bots' turns. */
const MAX_ARENA_VALUES = 2_500_000;

const LIMITS = { header: MAX_VALUES, entry: MAX_VALUES, arena: MAX_ARENA_VALUES };

const [QUOTE, BACKSLASH, COMMA, LIST, LIST_END, OBJECT, OBJECT_END] = new TextEncoder().encode(
  '"\\,[]{}',
);
const JOURNAL = '"journal"';
const ARENA = '"arena"';

export interface SaveParts {
  /** The file with an empty journal. */
  header: string;
  /** The positions of the journal's brackets, and of the commas between its entries. */
  cuts: number[];
}

/**
 * Finds the parts of a save, to be parsed one at a time. Parsed whole, 32 MiB of `{},` would be
 * ten million objects, and would fill the heap before anything could refuse the first.
 * It only follows brackets and quotes: whether the parts are JSON is for the parser to say.
 */
export function splitSave(file: string, maxEntries: number): SaveParts {
  const cuts: number[] = [];
  const values = { header: 0, entry: 0, arena: 0 };
  let part: keyof typeof values = 'header';
  let depth = 0;
  let isJournalNext = false;

  for (let at = 0; at < file.length; at++) {
    const char = file.charCodeAt(at);
    if (char === QUOTE) {
      const start = at;
      while (++at < file.length && file.charCodeAt(at) !== QUOTE) {
        if (file.charCodeAt(at) === BACKSLASH) at++;
      }
      isJournalNext = depth === 1 && file.startsWith(JOURNAL, start);
      if (depth === 1 && part !== 'entry')
        part = file.startsWith(ARENA, start) ? 'arena' : 'header';
    } else if (char === LIST && isJournalNext && cuts.length === 0) {
      depth++;
      part = 'entry';
      cuts.push(at);
    } else if (part === 'entry' && depth === 2 && (char === COMMA || char === LIST_END)) {
      if (cuts.push(at) > maxEntries + 1) throw tooMany('/journal', `${maxEntries} commands`);
      values.entry = 0;
      if (char === LIST_END) [part, depth] = ['header', 1];
    } else if (char === LIST || char === OBJECT || char === COMMA) {
      if (char !== COMMA) depth++;
      if (++values[part] > LIMITS[part]) throw tooMany('', `${LIMITS[part]} values in one place`);
    } else if (char === LIST_END || char === OBJECT_END) {
      depth--;
    }
  }

  if (part === 'entry') {
    throw new InvalidSave('the save is truncated or damaged: its journal has no end', '/journal');
  }
  const [first] = cuts;
  if (first === undefined) return { header: file, cuts };
  return { header: file.slice(0, first + 1) + file.slice(cuts.at(-1)), cuts };
}

const tooMany = (pointer: string, limit: string) =>
  InvalidSave.edited({ pointer, detail: `it has over ${limit}` });
