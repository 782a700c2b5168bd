import type { TournamentStanding as Standing } from '../../contest/standings/standings.dto.js';
import { contestOf, otherSeatOf, type Seating } from '../../contest/tournament.js';
import { escapeControls } from '../../engine/escape-controls.js';

const MAX_NAME = 40;

export type Setup = Seating & { format: string; opponents: string[] };
type Format = (value: number) => string;

interface Column {
  title: string;
  isText?: boolean;
  cell: (row: Standing) => string | number;
}

const whole: Format = (value) => String(Math.round(value));
const percent: Format = (share) => `${(100 * share).toFixed(1)}%`;
export const scoreFormat = (setup: Seating): Format =>
  contestOf(setup).rankedBy === 'score' ? whole : percent;

export const interval = (format: Format, low?: number | null, high?: number | null): string =>
  typeof low === 'number' && typeof high === 'number' ? `${format(low)} to ${format(high)}` : '-';

/** A long name keeps its end, which in a command usually names the bot's file. */
export function shortened(name: string): string {
  const characters = Array.from(name);
  return characters.length <= MAX_NAME ? name : `…${characters.slice(1 - MAX_NAME).join('')}`;
}

export function standingsTable(setup: Setup, rows: Standing[]): string {
  const columns = columnsOf(setup, rows).map(({ title, isText, cell }) => {
    const cells = [title, ...rows.map((row) => escapeControls(String(cell(row))))];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  const line = (index: number) => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index)).join('\n');
}

function columnsOf(setup: Setup, rows: Standing[]): Column[] {
  const score = scoreFormat(setup);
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
  const other = otherSeatOf(setup);
  const opponentScore: Column = {
    title: `${other.seat ?? ''} score`,
    cell: (row) => (row.opponentScore === undefined ? '-' : scoreFormat(other)(row.opponentScore)),
  };
  const names = setup.format === 'gauntlet' ? rows[0]?.against.map(({ name }) => name) : undefined;
  const opponents = (names ?? setup.opponents).map((name): Column => ({
    title: escapeControls(shortened(name)),
    cell({ against }) {
      const result = against.find((opponent) => opponent.name === name);
      return result?.played ? score(result.score) : '-';
    },
  }));
  return [
    { title: '#', cell: ({ rank }) => rank },
    { title: 'name', isText: true, cell: ({ name }) => shortened(name) },
    ...(setup.format === 'round-robin' ? ratings : []),
    { title: 'score', cell: (row) => score(row.score) },
    { title: '95% interval', cell: (row) => interval(score, row.scoreLow, row.scoreHigh) },
    ...(rows.some(({ outputShare }) => outputShare !== undefined) ? output : []),
    ...opponents,
    ...(rows.some((row) => row.opponentScore !== undefined) ? [opponentScore] : []),
    { title: 'W-D-L', cell: ({ wins, draws, losses }) => `${wins}-${draws}-${losses}` },
    { title: 'forfeits', cell: ({ forfeits }) => forfeits },
    { title: 'ms/turn', cell: ({ meanTurnMs }) => meanTurnMs?.toFixed(1) ?? '-' },
  ];
}
