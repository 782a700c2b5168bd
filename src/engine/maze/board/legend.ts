import { InvalidLegend } from './invalid-board.js';
import { normaliseWhitespace, quote } from './text.js';

export const MEANINGS = ['empty', 'wall', 'cookie', 'portal', 'player', 'ghost'] as const;
const MAX_LENGTH = 1000;

/** The symbol is whatever stands before the colon, so `,`, `:` and a space need no escaping. */
const ENTRY = /^(?: *([^ ]) *| +): *([^,: ]+) *(?:,|$)/u;

export type Meaning = (typeof MEANINGS)[number];

/** What each symbol of a file stands for. A symbol is one code point. */
export type Legend = ReadonlyMap<string, Meaning>;

/**
 * Reads a list such as `H:empty,D:wall,$:cookie`. A blank text is a legend with no entries.
 *
 * @throws InvalidLegend
 */
export function parseLegend(text: string): Legend {
  if (text.length > MAX_LENGTH) {
    throw new InvalidLegend(`A legend has at most ${MAX_LENGTH} characters.`);
  }
  const legend = new Map<string, Meaning>();
  let rest = normaliseWhitespace(text);
  while (rest.trim() !== '') {
    const [entry, symbol = ' ', word = ''] = ENTRY.exec(rest) ?? [];
    if (entry === undefined) {
      throw new InvalidLegend(
        `Cannot read the legend from ${quote(rest)} on. Each entry is one character, a colon and a meaning, as in "H:empty,D:wall".`,
      );
    }
    const meaning = meaningOf(symbol, word.trim());
    const earlier = legend.get(symbol) ?? meaning;
    if (earlier !== meaning) {
      throw new InvalidLegend(`The legend makes ${quote(symbol)} both ${earlier} and ${meaning}.`);
    }
    legend.set(symbol, meaning);
    rest = rest.slice(entry.length);
  }
  return legend;
}

function meaningOf(symbol: string, word: string): Meaning {
  if (/[\p{Cc}\p{Cs}]/u.test(symbol)) {
    throw new InvalidLegend('A tab, a line break or a control character cannot be a symbol.');
  }
  const meaning = MEANINGS.find((known) => known === word.toLowerCase());
  if (meaning === undefined) {
    throw new InvalidLegend(
      `The legend gives ${quote(symbol)} the meaning ${quote(word)}. Use one of: ${MEANINGS.join(', ')}.`,
    );
  }
  return meaning;
}
