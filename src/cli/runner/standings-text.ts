import type { Schemas } from '../../client/index.js';
import { contestOf } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';

type Tournament = Schemas['Tournament'];
type Standing = Schemas['TournamentStanding'];
type Format = (value: number) => string;

interface Column {
  title: string;
  isText?: boolean;
  cell: (row: Standing) => string | number;
}

const whole: Format = (value) => String(Math.round(value));
const percent: Format = (share) => `${(100 * share).toFixed(1)}%`;
const scoreFormat = (tournament: Tournament): Format =>
  contestOf(tournament).rankedBy === 'score' ? whole : percent;

const interval = (format: Format, low?: number | null, high?: number | null): string =>
  typeof low === 'number' && typeof high === 'number' ? `${format(low)} to ${format(high)}` : '-';

export function standingsTable(tournament: Tournament, rows: Standing[]): string {
  const columns = columnsOf(tournament, rows).map(({ title, isText, cell }) => {
    const cells = [title, ...rows.map((row) => escapeControls(String(cell(row))))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  const line = (index: number) => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index)).join('\n');
}

function columnsOf(tournament: Tournament, rows: Standing[]): Column[] {
  const score = scoreFormat(tournament);
  const ratings: Column[] = [
    { title: 'rating', cell: ({ rating }) => (rating === undefined ? '-' : whole(rating)) },
    { title: '95% interval', cell: (row) => interval(whole, row.ratingLow, row.ratingHigh) },
  ];
  const output: Column[] = [
    { title: 'output', cell: ({ outputShare = 0 }) => percent(outputShare) },
    {
      title: '95% interval',
      cell: (row) => interval(percent, row.outputShareLow, row.outputShareHigh),
    },
  ];
  const opponents = tournament.setup.opponents.map((name): Column => ({
    title: name,
    cell({ against }) {
      const result = against.find((opponent) => opponent.name === name);
      return result?.played ? score(result.score) : '-';
    },
  }));
  return [
    { title: '#', cell: ({ rank }) => rank },
    { title: 'name', isText: true, cell: ({ name }) => name },
    ...(tournament.format === 'round-robin' ? ratings : []),
    { title: 'score', cell: (row) => score(row.score) },
    { title: '95% interval', cell: (row) => interval(score, row.scoreLow, row.scoreHigh) },
    ...(rows.some(({ outputShare }) => outputShare !== undefined) ? output : []),
    ...opponents,
    { title: 'W-D-L', cell: ({ wins, draws, losses }) => `${wins}-${draws}-${losses}` },
    { title: 'forfeits', cell: ({ forfeits }) => forfeits },
    { title: 'ms/turn', cell: ({ meanTurnMs }) => meanTurnMs?.toFixed(1) ?? '-' },
  ];
}

/** Says whether the best entrant is really ahead of the second best, if there are two. */
export function verdict(
  tournament: Tournament,
  { items, comparisons: [first] }: Schemas['Standings'],
): string | undefined {
  if (!first) return undefined;
  const nameOf = (id: string) =>
    escapeControls(items.find((row) => row.entryId === id)?.name ?? id);
  const [leader, second] = [nameOf(first.entryId), nameOf(first.otherEntryId)];
  const { difference, low, high } = first;
  if (low === null || high === null) {
    return `One seed cannot tell ${leader} and ${second} apart. Play more with --seeds.`;
  }
  const signed: Format = (value) => (value > 0 ? '+' : '') + scoreFormat(tournament)(value);
  const figures = `${signed(difference)} in score, with a 95% interval of ${interval(signed, low, high)}`;
  if (low > 0) return `${leader} is really ahead of ${second}: ${figures}.`;
  return `${leader} is not clearly ahead of ${second}: ${figures}.\nMore --seeds would narrow the interval.`;
}
