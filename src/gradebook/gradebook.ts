import { findHeader, plainId, type Role } from './header.js';
import { type Row, Table } from './table.js';
import { encodeLike, readTextFile } from './text-file.js';
import { asCellText } from './write-csv.js';

export interface Student {
  row: Row;
  /** As "Last, First" if the gradebook tells the two apart. */
  name: string;
  ids: string[];
  emails: string[];
}

/** Canvas writes `Pac-Man (12345)`, and Moodle `Assignment: Pac-Man (Real)`. */
const DECORATED_TITLE = /^(?:(.+) \(\d+\)|(?:[^:]+: )?(.+) \(real\))$/;

const fold = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[_\p{Pd}]/gu, ' ');

/** A gradebook's export: its header, its students, and Canvas's row of possible points. */
export class Gradebook {
  readonly header: Row;
  readonly students: Student[];
  readonly pointsRow?: Row;
  private readonly table: Table;
  private readonly roles: (Role | undefined)[];

  constructor(private readonly bytes: Uint8Array) {
    const text = readTextFile(bytes);
    const found = findHeader(text);
    if (!found) {
      throw new Error(
        'The gradebook has no column that says who is who. One must be titled “Student”, “Name”, “First name”, “Last name”, “ID”, “ID number” or “Email address”.',
      );
    }
    this.table = new Table(text, found.separator);
    this.roles = found.roles;
    const [header, ...below] = this.table.rows.slice(found.index) as [Row, ...Row[]];
    this.header = header;
    for (const row of [header, ...below]) this.checkCells(row);

    const people = below.map((row) => this.studentIn(row));
    this.pointsRow = people.find(({ name }) => fold(name) === 'points possible')?.row;
    this.students = people.filter(
      ({ row, name, ids, emails }) => row !== this.pointsRow && (name || ids[0] || emails[0]),
    );
  }

  /** The index of the column with this title, or else of the assignment with this name. */
  findColumn(name: string): number | undefined {
    const titles = this.header.cells;
    const indexesOf = (nameIn: (title: string) => string) =>
      titles.flatMap((title, index) => (nameIn(fold(title)) === fold(name) ? [index] : []));
    const exact = indexesOf((title) => title);
    const found = exact.length
      ? exact
      : indexesOf((title) => title.replace(DECORATED_TITLE, '$1$2'));
    if (found.length > 1) {
      const list = found.map((index) => `“${titles[index]}”`).join(', ');
      throw new Error(`Several columns fit “${name}”: ${list}. Give a title that only one has.`);
    }
    if (found.some((index) => this.roles[index])) {
      throw new Error(`The column “${name}” says who is who. Choose another for the marks.`);
    }
    return found[0];
  }

  /** Adds an empty column at the right, and returns its index. */
  addColumn(title: string): number {
    const column = this.header.cells.length;
    const fullRows = this.table.rows.filter(({ cells }) => cells.length === column);
    for (const row of fullRows) {
      if (row === this.header || column > 1 || row.cells[0]) this.table.set(row, column, '');
    }
    this.table.set(this.header, column, asCellText(title));
    return column;
  }

  /** Writes numbers into a column, with a decimal comma if that is what the gradebook uses. */
  setNumbers(column: number, numbers: Map<Row, number>): void {
    const cells = this.table.rows.flatMap((row) => row.cells);
    const countOf = (pattern: RegExp) => cells.filter((cell) => pattern.test(cell)).length;
    // Before exactly three digits, either sign may separate thousands.
    const usesComma = countOf(/^\d+,(?!\d{3}$)\d+$/) > countOf(/^\d+\.(?!\d{3}$)\d+$/);
    for (const [row, number] of numbers) {
      this.table.set(row, column, String(number).replace('.', usesComma ? ',' : '.'));
    }
  }

  toBytes(): Uint8Array {
    return encodeLike(this.bytes, this.table.toString());
  }

  /** Refuses a row whose cells may not be under their titles. */
  private checkCells({ number, cells, hasOpenQuote }: Row): void {
    if (hasOpenQuote) {
      throw new Error(`Row ${number} of the gradebook has a quotation mark that is not closed.`);
    }
    if (cells.slice(this.header.cells.length).some(Boolean)) {
      throw new Error(
        `Row ${number} of the gradebook has more cells than the header. Give every column a title, and put quotation marks round a cell that holds the separator.`,
      );
    }
  }

  private studentIn(row: Row): Student {
    const cellsOf = (...roles: Role[]) =>
      roles.flatMap((role) => row.cells.filter((cell, at) => cell && this.roles[at] === role));
    return {
      row,
      name: cellsOf('lastName', 'firstName').join(', ') || (cellsOf('name')[0] ?? ''),
      ids: cellsOf('id').map(plainId),
      // Canvas has no column of e-mails, but a login is often one.
      emails: cellsOf('email', 'id').filter((cell) => cell.includes('@')),
    };
  }
}
