import { stringify } from 'csv-stringify/sync';
import type { TournamentStanding } from '../../contest/standings/standings.dto.js';

const SCORES = ['rank', 'name', 'score', 'scoreLow', 'scoreHigh'] as const;
const RATINGS = ['rating', 'ratingLow', 'ratingHigh'] as const;
const COUNTS = ['played', 'remaining', 'wins', 'draws', 'losses', 'forfeits'] as const;
const OTHERS = ['meanTurnMs', 'builtIn', 'entryId'] as const;
/** These come last, so that a reader who counts columns finds the others in their places. */
const OUTPUT = ['outputShare', 'outputShareLow', 'outputShareHigh'] as const;
const OPTIONAL = ['opponentScore', 'side', 'attempt', 'studentId', 'email'] as const;

/** A row has a `side` if both sides of a game are ranked. */
type Row = TournamentStanding & { side?: string };

export const EXAMPLE_CSV = `${[...SCORES, ...COUNTS, ...OTHERS].join()}\r\n`;

/** One row for each standing. A name that a spreadsheet would take for a formula is escaped. */
export function toCsv({ items }: { items: Row[] }): string {
  const isRated = items.some(({ rating }) => rating !== undefined);
  const hasOutput = items.some(({ outputShare }) => outputShare !== undefined);
  const columns: (keyof Row)[] = [
    ...SCORES,
    ...(isRated ? RATINGS : []),
    ...COUNTS,
    ...OTHERS,
    ...(hasOutput ? OUTPUT : []),
    ...OPTIONAL.filter((column) => items.some((row) => row[column] !== undefined)),
  ];
  return stringify(items, {
    columns,
    header: true,
    // Excel reads a file as UTF-8 only if it has a byte-order mark.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: ';',
    cast: {
      // A spreadsheet that splits at semicolons ignores these quotes, and begins a cell after each.
      string: (text) => text.replaceAll(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'"),
      boolean: String,
      number: (value) => ({ value: String(value), escape_formulas: false }),
    },
  });
}
