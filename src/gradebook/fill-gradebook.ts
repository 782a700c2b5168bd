import { Gradebook, type Student } from './gradebook.js';
import { type Mark, matchMarks, type Unmatched } from './match.js';
import { type Row, tidy } from './table.js';

export type { Mark } from './match.js';

interface Filling {
  /** The column's title, or the name of its assignment. It is added if the gradebook lacks it. */
  column: string;
  /** Goes into Canvas's "Points Possible" row, if the column has no value there. */
  pointsPossible?: number;
  marks: Mark[];
}

export interface FilledGradebook {
  bytes: Uint8Array;
  /** The column's whole title. */
  column: string;
  isNewColumn: boolean;
  /** How many cells got a mark. */
  filled: number;
  unmatched: Unmatched[];
  /** The gradebook's students who got no mark, and whose cells are as they were. */
  unmarked: { row: number; name: string }[];
  /** Sentences on what the teacher should check before importing the file. */
  warnings: string[];
}

/** The number in a cell, or NaN. The last point or comma is the decimal one. */
const numberIn = (cell = ''): number =>
  /^-?[\d.,]+$/.test(cell) ? Number(cell.replaceAll(/[.,](?=.*[.,])/g, '').replace(',', '.')) : NaN;

const nameOf = ({ name, ids, emails }: Student): string => name || [...ids, ...emails].join(', ');

/** What a column is out of, if Canvas's "Points Possible" row says so. */
export function pointsPossibleIn(bytes: Uint8Array, title: string): number | undefined {
  const gradebook = new Gradebook(bytes);
  const column = gradebook.findColumn(tidy(title));
  const points = column === undefined ? NaN : numberIn(gradebook.pointsRow?.cells[column]);
  return points > 0 ? points : undefined;
}

/**
 * Writes marks into one column of a gradebook's export, and leaves all else as it was.
 * A cell with text, such as Canvas's `EX` for an excused student, keeps it.
 * @throws an Error whose message is for the teacher
 */
export function fillGradebook(bytes: Uint8Array, filling: Filling): FilledGradebook {
  const { pointsPossible, marks } = filling;
  const title = tidy(filling.column);
  if (!title) throw new Error('Give the title of the column for the marks.');
  if (!marks.every(({ points }) => Number.isFinite(points))) {
    throw new Error('Every mark must be a number.');
  }

  const gradebook = new Gradebook(bytes);
  const { header, students, pointsRow } = gradebook;
  const existing = gradebook.findColumn(title);
  const column = existing ?? gradebook.addColumn(title);
  const { matched, unmatched } = matchMarks(students, marks);

  const numbers = new Map<Row, number>();
  const warnings: string[] = [];
  const replaced: string[] = [];
  for (const [student, { points }] of matched) {
    const before = student.row.cells[column] ?? '';
    const who = `${nameOf(student)} (row ${student.row.number})`;
    // Moodle writes a dash where there is no mark.
    const isEmpty = ['', '-'].includes(before);
    if (!isEmpty && Number.isNaN(numberIn(before))) {
      warnings.push(`${who} keeps “${before}”, and does not get the mark of ${points}.`);
      continue;
    }
    if (!isEmpty && numberIn(before) !== points) replaced.push(`${who} had ${before}`);
    numbers.set(student.row, points);
  }
  const unmarked = students.filter(({ row }) => !numbers.has(row));
  if (replaced.length > 0) warnings.push(`Earlier marks were replaced: ${replaced.join('; ')}.`);
  if (pointsRow && pointsPossible !== undefined) {
    const stated = pointsRow.cells[column];
    if (!stated) numbers.set(pointsRow, pointsPossible);
    else if (numberIn(stated) !== pointsPossible) {
      warnings.push(`The column is out of ${stated}, but the marks are out of ${pointsPossible}.`);
    }
  }
  gradebook.setNumbers(column, numbers);

  return {
    bytes: gradebook.toBytes(),
    column: header.cells[column] ?? title,
    isNewColumn: existing === undefined,
    filled: students.length - unmarked.length,
    unmatched,
    unmarked: unmarked.map((student) => ({ row: student.row.number, name: nameOf(student) })),
    warnings,
  };
}
