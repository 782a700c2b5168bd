import type { TournamentStanding } from '../../contest/standings/standings.dto.js';
import { writeCsv } from '../../gradebook/write-csv.js';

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

/** One row for each standing. */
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
  return writeCsv(items, columns);
}
