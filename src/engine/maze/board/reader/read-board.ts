import { runToEnd, type Steps } from '../../../steps.js';
import { type BoardError, InvalidBoard } from '../invalid-board.js';
import type { Legend } from '../legend.js';
import { BOARD_LIMITS } from '../limits.js';
import { type BoardWarning, listWarnings } from '../warnings.js';
import { BoardLines } from './board-lines.js';
import type { Line } from './line.js';
import { refuseBlankScreen, refuseFileWithoutRows } from './missing-rows.js';
import { normalise } from './normalise.js';
import { playWarnings } from './play-warnings.js';
import { readCells, type Screen } from './read-cells.js';
import { ignoredLine } from './screen-bounds.js';
import { type Section, splitSections } from './sections.js';
import { fittingSize, sizeError } from './size-line.js';
import { sizedBounds } from './sized-screen.js';
import { SymbolTable } from './symbol-table.js';
import { refuseUnknownSymbols } from './unknown-symbols.js';
import { splitDrawings, unsizedBounds } from './unsized-screens.js';

export interface BoardReading {
  /** Each screen is rows of equal length, made of space, `#`, `*` and `&`. */
  screens: string[][];
  warnings: BoardWarning[];
}

/**
 * Reads the text of a board file, however loosely it follows the format. The warnings say what had
 * to be assumed.
 *
 * @throws InvalidBoard, and nothing else, whatever the file holds
 */
export function readBoard(file: string, legend?: Legend): BoardReading {
  return runToEnd(readBoardInSteps(file, legend));
}

/** The same as `readBoard`, but it yields before it checks each screen, so that other work can run. */
export function* readBoardInSteps(file: string, legend: Legend = new Map()): Steps<BoardReading> {
  const text = normalise(file);
  const source = new BoardLines(text, new SymbolTable(text, legend));
  const sections = splitSections(source);
  for (const section of sections) refuseBlankScreen(section, source);
  const footer = sections.at(-1)!.rows.length === 0 ? sections.pop()!.notes : [];
  if (sections.length === 0) refuseFileWithoutRows(footer, source);
  refuseUnknownSymbols(
    sections.flatMap((section) => section.rows),
    source.symbols,
  );
  const screens = readScreens(sections, source);
  const warnings = [...screens.flatMap((screen) => screen.warnings), ...footer.map(ignoredLine)];
  for (const { rows, top } of screens) {
    yield;
    warnings.push(...playWarnings(rows, top));
  }
  return { screens: screens.map((screen) => screen.rows), warnings: listWarnings(warnings) };
}

/** Continues after a section with errors, so that one response lists the errors of all sections. */
function readScreens(sections: Section[], source: BoardLines): Screen[] {
  const screens: Screen[] = [];
  const errors: BoardError[] = [];
  for (const section of sections) {
    try {
      for (const screen of readSection(section, source)) {
        if (screens.push(screen) <= BOARD_LIMITS.maxScreens) continue;
        const detail = `A board has at most ${BOARD_LIMITS.maxScreens} screens, and this is one more.`;
        throw new InvalidBoard({ line: screen.line, detail });
      }
    } catch (error) {
      if (!(error instanceof InvalidBoard)) throw error;
      errors.push(...error.errors);
    }
    if (screens.length > BOARD_LIMITS.maxScreens || errors.length >= BOARD_LIMITS.maxErrors) break;
  }
  if (errors.length > 0) throw new InvalidBoard(...errors);
  return screens;
}

/** A section is one screen below its size line, or any number of screens without one. */
function* readSection(section: Section, source: BoardLines): Generator<Screen> {
  const numbered = section.notes.filter((note) => note.kind === 'numbers');
  const size = numbered.length > 0 ? fittingSize(section) : undefined;
  if (size) {
    yield readCells(sizedBounds(section, size, source), source);
    return;
  }
  const drawings = splitDrawings(section.rows, source);
  if (!numbered.every((note) => isCountOrTimer(note, drawings))) throw sizeError(section);
  for (const [i, rows] of drawings.entries()) {
    const bounds = unsizedBounds(rows, source);
    if (i === 0) bounds.warnings.push(...section.notes.map(ignoredLine));
    yield readCells(bounds, source);
  }
}

/** True for a number of screens, or a time such as `01 30`. Any other number is a wrong size. */
function isCountOrTimer({ numbers, text }: Line, drawings: Line[][]): boolean {
  if (numbers.length > 1) return /^0[0-2] +\d\d$/.test(text.trim());
  const areScreens = drawings.every((rows) => rows.length >= BOARD_LIMITS.minSide);
  return areScreens && numbers[0] === drawings.length;
}
