import { InvalidBoard } from '../invalid-board.js';
import { isSide, SIDE_RULE } from '../limits.js';
import type { ScreenBounds } from './screen-bounds.js';
import type { BoardLines } from './board-lines.js';
import { TAB_DETAIL } from './unknown-symbols.js';

export const NO_COOKIE_DETAIL = 'The screen has no cookie to eat. Add at least one *.';

export interface Screen extends ScreenBounds {
  rows: string[];
}

/** Turns the text within a screen's bounds into cells. */
export function readCells(bounds: ScreenBounds, source: BoardLines): Screen {
  const { line, top, height, width } = bounds;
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
  const rows = texts.map((text) => source.symbols.translate(text, width));
  if (!rows.some((row) => row.includes('*'))) {
    throw new InvalidBoard({ line, detail: NO_COOKIE_DETAIL });
  }

  const warnings = [...bounds.warnings];
  const withCharacter = texts.findIndex((text) => source.symbols.drawsCharacter(text));
  if (withCharacter >= 0) {
    const detail = 'Read the drawn player and ghosts as empty cells: the rules place them.';
    warnings.push({ code: 'characters-drawn', line: top + withCharacter, detail });
  }
  return { ...bounds, rows, warnings };
}
