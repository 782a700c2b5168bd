import { type BoardError, InvalidBoard } from '../invalid-board.js';
import type { Legend } from '../legend.js';
import { BOARD_LIMITS } from '../limits.js';
import { type BoardWarning, listWarnings } from '../warnings.js';
import { decode } from './decode.js';
import { Dialect } from './dialect.js';
import { drawScreen, type Screen } from './draw-screen.js';
import { ignoredLine } from './frame.js';
import type { Line } from './line.js';
import { refuseBlankScreen, refuseNotesAlone } from './lone-notes.js';
import { playWarnings } from './play-warnings.js';
import { type Section, splitSections } from './sections.js';
import { fittingSize, misfit } from './size-line.js';
import { sizedFrame } from './sized-frame.js';
import { Source } from './source.js';
import { refuseUnknownSymbols } from './symbols.js';
import { splitDrawings, unsizedFrame } from './unsized-frames.js';

export interface BoardReading {
  /** Each screen is rows of equal length, made of space, `#`, `*` and `&`. */
  screens: string[][];
  warnings: BoardWarning[];
}

/**
 * Reads a board file as people really save it. Whatever had to be assumed is in the warnings.
 *
 * @throws InvalidBoard, and nothing else, whatever the file holds
 */
export function readBoard(file: Uint8Array | string, legend?: Legend): BoardReading {
  const steps = readBoardInSteps(file, legend);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** `readBoard` for a caller that must give way: it pauses before it explores each screen. */
export function* readBoardInSteps(
  file: Uint8Array | string,
  legend: Legend = new Map(),
): Generator<void, BoardReading> {
  const text = decode(file);
  const source = new Source(text, new Dialect(text, legend));
  const sections = splitSections(source);
  for (const section of sections) refuseBlankScreen(section, source);
  const footer = sections.at(-1)!.rows.length === 0 ? sections.pop()!.notes : [];
  if (sections.length === 0) refuseNotesAlone(footer, source);
  refuseUnknownSymbols(
    sections.flatMap((section) => section.rows),
    source.dialect,
  );
  const screens = readScreens(sections, source);
  const warnings = [...screens.flatMap((screen) => screen.warnings), ...footer.map(ignoredLine)];
  for (const { rows, top } of screens) {
    yield;
    warnings.push(...playWarnings(rows, top));
  }
  return { screens: screens.map((screen) => screen.rows), warnings: listWarnings(warnings) };
}

/** Goes on after a faulty section, so that one answer lists the faults of them all. */
function readScreens(sections: Section[], source: Source): Screen[] {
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
function* readSection(section: Section, source: Source): Generator<Screen> {
  const numbered = section.notes.filter((note) => note.kind === 'numbers');
  const size = numbered.length > 0 ? fittingSize(section) : undefined;
  if (size) {
    yield drawScreen(sizedFrame(section, size, source), source);
    return;
  }
  const drawings = splitDrawings(section.rows, source);
  if (!numbered.every((note) => isCountOrTimer(note, drawings))) throw misfit(section);
  for (const [i, rows] of drawings.entries()) {
    const frame = unsizedFrame(rows, source);
    if (i === 0) frame.warnings.push(...section.notes.map(ignoredLine));
    yield drawScreen(frame, source);
  }
}

/** Any other number that does not fit its drawing is a wrong size, which must not be ignored. */
function isCountOrTimer({ numbers, text }: Line, drawings: Line[][]): boolean {
  if (numbers.length > 1) return /^0[0-2] +\d\d$/.test(text.trim());
  const areScreens = drawings.every((rows) => rows.length >= BOARD_LIMITS.minSide);
  return areScreens && numbers[0] === drawings.length;
}
