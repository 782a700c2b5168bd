import { type BoardError, InvalidBoard } from '../invalid-board.js';
import { MEANINGS } from '../legend.js';
import { BOARD_LIMITS } from '../limits.js';
import { codePointName, quote } from '../text.js';
import type { SymbolTable } from './symbol-table.js';
import type { Line } from './line.js';

export const TAB_DETAIL = 'A tab could stand for any number of cells. Replace it with spaces.';

/** Refuses rows with symbols that have no meaning, and lists each symbol where it first appears. */
export function refuseUnknownSymbols(rows: Line[], symbols: SymbolTable): void {
  const errors: BoardError[] = [];
  const seen = new Set<number>();
  for (const { text, number: line } of rows.filter((row) => !row.hasOnlyKnownSymbols)) {
    for (let at = 0, column = 1; at < text.length; column++) {
      const code = text.codePointAt(at)!;
      at += code > 0xffff ? 2 : 1;
      if (seen.has(code)) continue;
      seen.add(code);
      const symbol = String.fromCodePoint(code);
      if (!symbols.knows(symbol)) errors.push({ line, column, detail: describe(symbol, text) });
      if (errors.length === BOARD_LIMITS.maxErrors) throw new InvalidBoard(...errors);
    }
  }
  if (errors.length > 0) throw new InvalidBoard(...errors);
}

function describe(symbol: string, row: string): string {
  if (symbol === '\t') return TAB_DETAIL;
  if (/[\p{C}\p{M}]/u.test(symbol)) {
    return `Unknown symbol ${codePointName(symbol)}, which an editor may not show. Delete it, or give it a meaning in the legend.`;
  }
  const name = symbol > '~' ? `${quote(symbol)} (${codePointName(symbol)})` : quote(symbol);
  const advice = /\p{Ll}{3}/u.test(row.slice(0, BOARD_LIMITS.maxSide))
    ? ' If this line is a title, it must stand above a size line and have no # or *.'
    : '';
  return `Unknown symbol ${name}. Draw with space, #, * and &, or say what it means with a legend: ${quote(`${symbol}:`)} followed by one of ${MEANINGS.join(', ')}.${advice}`;
}
