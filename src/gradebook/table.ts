import Papa from 'papaparse';

export interface Row {
  /** Counted from 1, as a spreadsheet does. */
  number: number;
  /** The values, without quotes or stray white space. */
  cells: string[];
  /** The same cells exactly as the file has them. */
  written: string[];
  /** Whether a quotation mark opens a cell and does not close it. */
  hasOpenQuote: boolean;
}

const LINE_END = /\r\n|\r|\n/g;

/** Makes each run of white space one space, and drops the invisible marks that copying leaves. */
export const tidy = (text: string): string =>
  text
    .replaceAll(/[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim();

/** Separated values that can be written back with some cells changed, and all else as it was. */
export class Table {
  readonly rows: Row[] = [];
  private readonly lineEnds: string[];

  /** @param maxRows how many rows to read, if not all */
  constructor(
    text: string,
    readonly separator: string,
    maxRows?: number,
  ) {
    // The parser takes one kind of line end, and a file may mix them.
    this.lineEnds = text.match(LINE_END) ?? [];
    const source = text.replace(/^\ufeff+/, '').replaceAll(LINE_END, '\n');
    let start = 0;
    Papa.parse<string[]>(source, {
      delimiter: separator,
      newline: '\n',
      preview: maxRows,
      step: ({ data, errors, meta }) => {
        const line = source.slice(start, meta.cursor).replace(/\n$/, '');
        start = meta.cursor;
        this.rows.push({
          number: this.rows.length + 1,
          cells: data.map(tidy),
          written: this.splitAsParsed(line, data),
          hasOpenQuote: errors.length > 0,
        });
      },
    });
  }

  /** Writes one line of text into a cell, in quotes if the cell or the whole row had them. */
  set({ cells, written }: Row, column: number, value: string): void {
    const neighbours = written[column] ? [written[column]] : written;
    const quotes = neighbours.every((cell) => cell.startsWith('"'));
    while (written.length < column) written.push('');
    written[column] = Papa.unparse([[value]], { delimiter: this.separator, quotes });
    cells[column] = value;
  }

  toString(): string {
    const text = this.rows.map(({ written }) => written.join(this.separator)).join('\n');
    let line = 0;
    return text.replaceAll('\n', () => this.lineEnds[line++] ?? '\n');
  }

  /** Cuts a line into its cells, each of which holds as many separators as its parsed value. */
  private splitAsParsed(line: string, values: string[]): string[] {
    const pieces = line.split(this.separator);
    let next = 0;
    return values.map((value) => {
      const first = next;
      next += value.split(this.separator).length;
      return pieces.slice(first, next).join(this.separator);
    });
  }
}
