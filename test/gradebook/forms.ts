import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

export const sample = (name: string): string =>
  readFileSync(new URL(`samples/${name}.csv`, import.meta.url), 'utf8');

const rewrite = (text: string, options: Papa.UnparseConfig, change = (cell: string) => cell) =>
  Papa.unparse(
    Papa.parse<string[]>(text.trimEnd(), { delimiter: ',' }).data.map((row) => row.map(change)),
    { newline: '\n', ...options },
  );

const withDecimalComma = (cell: string) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2');
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** The ways in which people save a table, each made from its plain CSV. */
export const FORMS: Record<string, (text: string) => string | Buffer> = {
  'as exported': (text) => text,
  'with semicolons and decimal commas': (text) =>
    rewrite(text, { delimiter: ';' }, withDecimalComma),
  'with quoted decimal commas': (text) => rewrite(text, {}, withDecimalComma),
  'with tabs': (text) => rewrite(text, { delimiter: '\t' }),
  'with every cell quoted': (text) => rewrite(text, { quotes: true }),
  'with a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with mixed line ends': (text) => text.replace('\n', '\r\n'),
  'without a last line end': (text) => text.trimEnd(),
  'in UTF-16': (text) => utf16(rewrite(text, { delimiter: '\t' })),
  'in big-endian UTF-16': (text) => utf16(text).swap16(),
  'with decomposed accents': (text) => text.normalize('NFD'),
  'under a title': (text) => `AI 101; spring, week 3\n\n${text}`,
  'under a line that names the separator': (text) => `sep=;\n${rewrite(text, { delimiter: ';' })}`,
  'with empty rows': (text) => text.replaceAll('\n', '\n\n,,\n'),
  'with titles in capitals': (text) => text.replace(/.*/, (header) => header.toUpperCase()),
  'with ids as formulas': (text) => text.replaceAll(/\b00\d+/g, '="$&"'),
};

/** Files that cannot be read, and what the message says of each. */
export const UNREADABLE: [string, (text: string) => Buffer, RegExp][] = [
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), /encoding is not UTF-8.*CSV UTF-8/],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le'), /UTF-8.*CSV UTF-8/],
  ['a workbook', () => Buffer.from('PK\x03\x04\x14\0'), /\.xlsx.*CSV UTF-8/],
  ['a huge file', () => Buffer.alloc(10_000_001, 'a'), /larger than 10 MB/],
];
