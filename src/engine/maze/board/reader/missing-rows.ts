import { InvalidBoard } from '../invalid-board.js';
import { BOARD_LIMITS, isSide } from '../limits.js';
import { NO_COOKIE_DETAIL } from './read-cells.js';
import type { Line } from './line.js';
import type { Section } from './sections.js';
import type { BoardLines } from './board-lines.js';
import { refuseUnknownSymbols } from './unknown-symbols.js';

/** Refuses a size line with only blank rows below it, which would otherwise be ignored as a note. */
export function refuseBlankScreen({ notes, rows, end }: Section, source: BoardLines): void {
  for (const [i, { number: line, numbers }] of notes.entries()) {
    const height = numbers[0] ?? 0;
    const next = notes[i + 1];
    if (!isSide(height) || (next?.number ?? end) <= line + height) continue;
    // Plain empty lines at the end of a file are more likely to follow a count than to be rows.
    if (next || (rows.length === 0 && !source.slice(line + 1, height).includes(''))) {
      throw new InvalidBoard({ line, detail: NO_COOKIE_DETAIL });
    }
  }
}

/** Refuses a file with no rows. Either it is drawn in other symbols, or it is not a board. */
export function refuseFileWithoutRows(notes: Line[], source: BoardLines): never {
  const drawing = notes.filter(({ kind, width }) =>
    kind === 'numbers' ? width >= notes.at(-1)!.width : kind === 'title',
  );
  if (drawing.length >= BOARD_LIMITS.minSide) refuseUnknownSymbols(drawing, source.symbols);
  throw new InvalidBoard({
    line: notes[0]!.number,
    detail: 'The file has no screen: a line with a size N, then N rows of space, #, * and &.',
  });
}
