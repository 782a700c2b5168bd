import { InvalidBoard } from '../invalid-board.js';
import { isSide, SIDE_RULE } from '../limits.js';
import type { BoardWarning } from '../warnings.js';
import type { Frame } from './frame.js';
import { playWarnings } from './play-warnings.js';
import type { Source } from './source.js';
import { TAB_DETAIL } from './symbols.js';

export interface Screen {
  /** The line that stands for the whole screen. */
  line: number;
  rows: string[];
  warnings: BoardWarning[];
}

/** Turns the text inside a frame into cells. */
export function drawScreen(frame: Frame, source: Source): Screen {
  const { line, top, height, width } = frame;
  if (!isSide(height) || !isSide(width)) {
    const detail = `The screen is ${width} wide and ${height} high, but ${SIDE_RULE}.`;
    throw new InvalidBoard({ line, detail });
  }
  const texts = source.slice(top, height);
  // Blank rows are the only ones whose symbols have not been checked.
  const tabbed = texts.findIndex((text) => text.includes('\t'));
  if (tabbed >= 0) {
    const column = texts[tabbed]!.indexOf('\t') + 1;
    throw new InvalidBoard({ line: top + tabbed, column, detail: TAB_DETAIL });
  }
  const rows = texts.map((text) => source.dialect.translate(text, width));
  if (!rows.some((row) => row.includes('*'))) {
    const detail = 'The screen has no cookie, so it could never be cleared. Add at least one *.';
    throw new InvalidBoard({ line, detail });
  }

  const warnings = [...frame.warnings, ...playWarnings(rows, top)];
  const withCharacter = texts.findIndex((text) => source.dialect.drawsCharacter(text));
  if (withCharacter >= 0) {
    const detail = 'Read the drawn player and ghosts as empty cells: the rules place them.';
    warnings.push({ code: 'characters-drawn', line: top + withCharacter, detail });
  }
  return { line, rows, warnings };
}
