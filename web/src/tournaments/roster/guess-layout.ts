// First guesses at how a roster is laid out. The teacher sees the result, and can correct it.
import type { Role } from '../../../../src/gradebook/header.js';
import type { Row } from '../../../../src/gradebook/table.js';

const isEmail = (cell: string): boolean => /^\S+@\S+$/.test(cell);
const isId = (cell: string): boolean => /^[^\s@]{3,}$/.test(cell) && /\d/.test(cell);
const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isEmail(cell) && !isId(cell);

const mostly = (texts: string[], test: (text: string) => boolean): boolean =>
  texts.filter(test).length > texts.length / 2;

/** For a table without a known header. A list of names is read as one column between tabs. */
export function guessSeparator(text: string): string {
  if (text.includes('\t')) return '\t';
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  if (mostly(lines, (line) => line.includes(';'))) return ';';
  // "Lovelace, Ada" is one name.
  const hasCells = (line: string) => line.includes(',') && /,\S|[@\d]/.test(line);
  return mostly(lines, hasCells) ? ',' : '\t';
}

/** Whether the first row has only words, above a column of ids or e-mails. */
export function looksLikeHeader([first, ...rest]: Row[]): boolean {
  const isData = (cell: string) => isEmail(cell) || isId(cell);
  if (!first || first.cells.length < 2 || first.cells.some(isData)) return false;
  const below = (column: number) => rest.map(({ cells }) => cells[column] ?? '');
  return first.cells.some((title, column) => title && mostly(below(column), isData));
}

/**
 * Gives each role to one column at most.
 * @param columns the values of each column, without its empty cells
 * @param titled the roles that the header's titles give
 */
export function guessRoles(columns: string[][], titled: (Role | undefined)[]): (Role | null)[] {
  const roles = columns.map((): Role | null => null);
  function give(role: Role, fits: (values: string[], column: number) => boolean) {
    const at = columns.findIndex((values, at) => !roles[at] && values[0] && fits(values, at));
    if (at >= 0 && !roles.includes(role)) roles[at] = role;
  }
  const giveByTitle = (role: Role) => give(role, (_, column) => titled[column] === role);

  giveByTitle('email');
  give('email', (values) => mostly(values, isEmail));
  giveByTitle('id');
  giveByTitle('firstName');
  giveByTitle('lastName');
  // Beside only "Surname" or only "First name", a column titled "Name" has the other half.
  if (!roles.includes('firstName') || !roles.includes('lastName')) giveByTitle('name');
  if (roles.some((role) => role && role !== 'id' && role !== 'email')) return roles;

  if (columns.length > 1) give('id', (values) => mostly(values, isId));
  const words = columns.filter((values, at) => !roles[at] && mostly(values, isWords));
  if (words.length > 1 && !mostly(words[0] ?? [], (cell) => cell.includes(' '))) {
    give('firstName', (values) => values === words[0]);
    give('lastName', (values) => values === words[1]);
  } else {
    give('name', (values) => values === words[0] || columns.length === 1);
  }
  return roles;
}
