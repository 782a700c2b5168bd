import { InvalidBoard } from '../invalid-board.js';
import { BOARD_LIMITS, isSide } from '../limits.js';
import { NO_COOKIE_DETAIL } from './draw-screen.js';
import type { Line } from './line.js';
import type { Section } from './sections.js';
import type { Source } from './source.js';
import { refuseUnknownSymbols } from './symbols.js';

/** A size line above nothing but blank rows is a screen, and must not pass for a count. */
export function refuseBlankScreen({ notes, rows, end }: Section, source: Source): void {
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

/** A file with no rows at all is either drawn in other symbols, or no board. */
export function refuseNotesAlone(notes: Line[], source: Source): never {
  const drawing = notes.filter(({ kind, width }) =>
    kind === 'numbers' ? width >= notes.at(-1)!.width : kind === 'title',
  );
  if (drawing.length >= BOARD_LIMITS.minSide) refuseUnknownSymbols(drawing, source.dialect);
  throw new InvalidBoard({
    line: notes[0]!.number,
    detail: 'The file has no screen: a line with a size N, then N rows of space, #, * and &.',
  });
}
