import Papa from 'papaparse';

/**
 * Finds where a spreadsheet would begin a formula. One that splits cells at semicolons ignores the
 * quotes round a value in the middle of a line, so a cell may begin after each semicolon too.
 */
const BEFORE_FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Keeps one line of text from being run as a formula. */
export const asCellText = (text: string): string => text.replaceAll(BEFORE_FORMULA, "'");

/** Writes a table for a spreadsheet, in which text stays text. */
export function writeCsv<Row extends object>(rows: Row[], columns: (keyof Row & string)[]): string {
  const cellOf = (value: unknown) => (typeof value === 'string' ? asCellText(value) : value);
  const table = [columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))];
  const quotes = (value: unknown) => String(value).includes(';');
  // Excel reads a file as UTF-8 only if it has a byte-order mark.
  return `\ufeff${Papa.unparse(table, { quotes })}\r\n`;
}
