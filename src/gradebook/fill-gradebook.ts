import { Gradebook } from './gradebook.js';
import { type Mark, matchMarks, type Unmatched } from './match.js';
import { tidy } from './table.js';

export type { Mark } from './match.js';

export interface Filling {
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

/** The number in a cell, or NaN. */
const numberIn = (cell = ''): number => Number.parseFloat(cell.replace(',', '.'));

/**
 * Writes marks into one column of a gradebook's export, and leaves all else as it was.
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
  const numbers = new Map([...matched].map(([{ row }, { points }]) => [row, points]));

  const warnings: string[] = [];
  const replaced = [...numbers].filter(([{ cells }, points]) => {
    const before = cells[column] ?? '';
    // Moodle writes a dash where there is no mark.
    return !['', '-'].includes(before) && numberIn(before) !== points;
  });
  if (replaced.length > 0) {
    const rows = replaced.map(([{ number }]) => number).join(', ');
    warnings.push(`Another mark was replaced in ${replaced.length > 1 ? 'rows' : 'row'} ${rows}.`);
  }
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
    filled: matched.size,
    unmatched,
    unmarked: students
      .filter((student) => !matched.has(student))
      .map(({ row, name, ids, emails }) => ({
        row: row.number,
        name: name || [...ids, ...emails].join(', '),
      })),
    warnings,
  };
}
