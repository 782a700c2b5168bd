import { findHeader, plainId, type Role } from '../../../../src/gradebook/header.js';
import { type Row, Table } from '../../../../src/gradebook/table.js';
import { guessRoles, guessSeparator, looksLikeHeader } from './guess-layout.js';

/** A roster as the form has it: the text, and the teacher's corrections to how it is read. */
export interface RosterDraft {
  text: string;
  hasHeader?: boolean;
  /** Null leaves a column out. */
  roles?: (Role | null)[];
}

export interface RosterRow {
  number: number;
  student: { name: string; studentId?: string; email?: string };
  /** Why the row cannot be sent, as a sentence. */
  problem?: string;
}

export interface Roster {
  hasHeader: boolean;
  /** How many rows were left out because they come before the header. */
  titleRows: number;
  /** Each column's title, or else its first value. */
  columns: string[];
  roles: (Role | null)[];
  rows: RosterRow[];
}

const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);

/** Reads a list of names, or a table that was pasted or came from a CSV file. */
export function readRoster({ text, ...chosen }: RosterDraft): Roster {
  const known = findHeader(text);
  // A header of one title says nothing about the separator.
  const separator = known && known.roles.length > 1 ? known.separator : guessSeparator(text);
  const all = new Table(text, separator).rows;
  const hasHeader =
    chosen.hasHeader ?? (known !== undefined || looksLikeHeader(all.filter(isFilled)));
  const start = hasHeader && known ? known.index : 0;
  const body = all.slice(start).filter(isFilled);
  const header = hasHeader ? body.shift() : undefined;

  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const values = Array.from({ length: header?.cells.length ?? width }, (_, column) =>
    body.flatMap(({ cells }) => cells[column] || []),
  );
  const roles =
    chosen.roles?.length === values.length
      ? chosen.roles
      : guessRoles(values, header && known ? known.roles : []);
  return {
    hasHeader,
    titleRows: all.slice(0, start).filter(isFilled).length,
    columns: values.map(([first = ''], column) => header?.cells[column] || first),
    roles,
    rows: body.flatMap((row) => readRow(row, roles) ?? []),
  };
}

/** Gives nothing for a row about nobody, such as those under the header of Canvas's gradebook. */
function readRow(row: Row, roles: (Role | null)[]): RosterRow | undefined {
  const cellsOf = (role: Role) => row.cells.filter((cell, at) => cell && roles[at] === role);
  const name = (['firstName', 'name', 'lastName'] as const).flatMap(cellsOf).join(' ');
  const student = { name, studentId: cellsOf('id').map(plainId)[0], email: cellsOf('email')[0] };
  const problem = problemOf(row, roles.length, name);
  const isAboutNobody = !name && !student.studentId && !student.email && row.cells[0] === '';
  if (isAboutNobody || name === 'Points Possible') return undefined;
  return { number: row.number, student, problem };
}

function problemOf({ cells, hasOpenQuote }: Row, width: number, name: string): string | undefined {
  if (hasOpenQuote) return 'A quotation mark is not closed.';
  if (cells.slice(width).some(Boolean)) return 'It has more cells than the header.';
  if (!name) return 'It has no name.';
  if (name.includes(' ') && /\S@\S+\./.test(name)) {
    return 'The name has an e-mail address in it. Give that a column of its own.';
  }
  return undefined;
}
