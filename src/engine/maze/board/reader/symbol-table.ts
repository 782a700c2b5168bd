import type { Legend, Meaning } from '../legend.js';

const STANDARD: Legend = new Map([
  [' ', 'empty'],
  ['#', 'wall'],
  ['*', 'cookie'],
  ['&', 'portal'],
  ['@', 'player'],
  ['%', 'ghost'],
]);

const BERKELEY: Legend = new Map([
  ['%', 'wall'],
  ['.', 'cookie'],
  ['o', 'cookie'],
  ...Array.from('PG1234', (symbol) => [symbol, 'empty'] as const),
]);

/** A line of numbers that starts with 3 or more. */
const SIZE_LINE = /^[ \t]*0?(?:[3-9]|[12]\d)[\d \t,;xX×]*$/m;

const CELLS: Record<Meaning, string> = {
  empty: ' ',
  wall: '#',
  cookie: '*',
  portal: '&',
  player: ' ',
  ghost: ' ',
};

/** What each symbol means in one file. A legend overrides Berkeley's symbols, which override ours. */
export class SymbolTable {
  readonly isBerkeley: boolean;
  /** Maps the code point of a symbol in the file to that of the standard symbol for its cell. */
  private readonly cells = new Map<number, number>();
  private readonly unknown: RegExp;
  private readonly character: RegExp;
  private readonly translated: RegExp;

  constructor(text: string, legend: Legend) {
    this.isBerkeley = isBerkeleyLayout(text, legend);
    const entries = [...new Map([...STANDARD, ...(this.isBerkeley ? BERKELEY : []), ...legend])];
    for (const [symbol, meaning] of entries) {
      this.cells.set(symbol.codePointAt(0)!, CELLS[meaning].charCodeAt(0));
    }
    const symbolsWhere = (test: (symbol: string, meaning: Meaning) => boolean) =>
      entries
        .filter(([symbol, meaning]) => test(symbol, meaning))
        .map(([symbol]) => `\\u{${symbol.codePointAt(0)!.toString(16)}}`)
        .join('');
    const characters = symbolsWhere((_, meaning) => meaning === 'player' || meaning === 'ghost');
    this.unknown = new RegExp(`[^${symbolsWhere(() => true)}]`, 'u');
    this.character = new RegExp(`[${characters}]`, 'u');
    this.translated = new RegExp(`[${symbolsWhere((s, meaning) => s !== CELLS[meaning])}]`, 'u');
  }

  /** Whether every symbol of the text has a meaning. */
  knows(text: string): boolean {
    return !this.unknown.test(text);
  }

  drawsCharacter(text: string): boolean {
    return this.character.test(text);
  }

  /** Converts a row of known symbols to exactly `width` cells, cutting it or padding it with spaces. */
  translate(row: string, width: number): string {
    const padded = row.slice(0, 2 * width) + ' '.repeat(width);
    if (!this.translated.test(padded)) return padded.slice(0, width);

    const cells = new Array<number>(width);
    for (let x = 0, at = 0; x < width; x++) {
      const symbol = padded.codePointAt(at)!;
      cells[x] = this.cells.get(symbol)!;
      at += symbol > 0xffff ? 2 : 1;
    }
    return String.fromCharCode(...cells);
  }
}

/** `%` is a ghost in our format and a wall in Berkeley's, so any sign of another format means no. */
function isBerkeleyLayout(text: string, legend: Legend): boolean {
  const firstWall = text.indexOf('%');
  if (firstWall < 0 || text.includes('#') || text.includes('*')) return false;
  if (SIZE_LINE.test(text.slice(0, firstWall))) return false;
  if ((legend.get('%') ?? 'wall') !== 'wall') return false;
  if (text.startsWith('%%%', firstWall) && (text[firstWall - 1] ?? '\n') === '\n') return true;
  const hasOtherWall = [...legend].some(
    ([symbol, meaning]) => meaning === 'wall' && symbol !== '%',
  );
  return !hasOtherWall && /[.o]/.test(text);
}
