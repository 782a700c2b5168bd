import { Table } from './table.js';

/** What a column says about a student. */
export type Role = 'name' | 'firstName' | 'lastName' | 'id' | 'email';

/** The titles that Canvas, Moodle and teachers use, in lower case and with letters only. */
const TITLES: [Role, RegExp][] = [
  ['name', /^(student|(student|full)?name)s?$/],
  ['firstName', /^(first(name)?|givenname|forename)s?$/],
  ['lastName', /^(last(name)?|familyname|surname)$/],
  ['id', /^((student|user|sisuser|sislogin)?id(number|no)?|student(number|no)|username)$/],
  ['email', /^(student)?e?mail(address)?$/],
];

const SEPARATORS = [',', ';', '\t', '|'];

/** The header may come after a title, notes and empty rows, but within this many rows. */
const HEADER_ROWS = 50;

function roleOf(title: string): Role | undefined {
  const letters = title
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
  return TITLES.find(([, pattern]) => pattern.test(letters))?.[0];
}

export interface Header {
  separator: string;
  /** The index of its row. */
  index: number;
  /** The role of each column that has one. */
  roles: (Role | undefined)[];
}

/** Finds the separator and the row that give the most known titles, if any gives one. */
export function findHeader(text: string): Header | undefined {
  const known = ({ roles }: Header) => roles.filter(Boolean).length;
  return SEPARATORS.flatMap((separator) =>
    new Table(text, separator, HEADER_ROWS).rows.map(({ cells }, index, rows) => ({
      separator,
      index,
      // A word that a neighbouring row repeats is a value, as "Student" is in a column of roles.
      roles: cells.map((cell, column) =>
        [rows[index - 1], rows[index + 1]].some((row) => row?.cells[column] === cell)
          ? undefined
          : roleOf(cell),
      ),
    })),
  )
    .filter((header) => known(header) > 0)
    .sort((a, b) => known(b) - known(a))[0];
}

/** An id without what spreadsheets add to it: `'007`, `="007"` and `007.0` are all `007`. */
export const plainId = (cell: string): string => cell.replace(/^'|^="(.*)"$|^(\d+)\.0$/, '$1$2');
