import { InvalidBoard } from '../invalid-board.js';
import type { BoardWarning } from '../warnings.js';
import { quote } from '../text.js';
import { type ScreenBounds, ignoredLine } from './screen-bounds.js';
import type { Line } from './line.js';
import type { Section } from './sections.js';
import { type Size, topOf } from './size-line.js';
import type { BoardLines } from './board-lines.js';
import { impliedWidth } from './width.js';

/** The bounds of a screen below a size line. */
export function sizedBounds(section: Section, size: Size, source: BoardLines): ScreenBounds {
  const { line, height, width = impliedWidth(section.rows, height) } = size;
  refuseLongRows(section.rows, width);
  const bounds: ScreenBounds = {
    line: line.number,
    top: topOf(section),
    height,
    width,
    warnings: [],
  };
  bounds.warnings = [
    ...section.notes.filter((note) => note !== line).map(ignoredLine),
    ...sizeWarnings(size, width),
    ...paddingWarnings(section, bounds, source),
  ];
  return bounds;
}

function refuseLongRows(rows: Line[], width: number): void {
  const errors = rows
    .filter((row) => row.width > width)
    .map((row) => ({
      line: row.number,
      column: width + 1,
      detail: `This row sticks out: it has ${row.width} cells, and the screen is ${width} wide. Shorten it, or put both height and width on the size line.`,
    }));
  if (errors.length > 0) throw new InvalidBoard(...errors);
}

function sizeWarnings(size: Size, width: number): BoardWarning[] {
  const { numbers, number: line } = size.line;
  const givesWidth = size.width !== undefined || numbers[1] === width;
  const ignored = numbers.slice(givesWidth ? 2 : 1);
  const shape = `${size.height} rows of ${width} cells`;
  const warnings: BoardWarning[] = [];
  if (ignored.length > 0) {
    const detail = `Ignored ${quote(ignored.join(' '))} on the size line, and read ${shape}.`;
    warnings.push({ code: 'ignored-numbers', line, detail });
  }
  if (!givesWidth && width !== size.height) {
    const detail = `The size line says ${size.height}, but the screen is not square: read ${shape}.`;
    warnings.push({ code: 'not-square', line, detail });
  }
  return warnings;
}

/** Short rows are padded silently, since editors trim spaces. This warns where it may hide a mistake. */
function paddingWarnings(
  { rows, end }: Section,
  bounds: ScreenBounds,
  source: BoardLines,
): BoardWarning[] {
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const isWall = (row: Line) => /^#{3,}$/.test(source.symbols.translate(row.text, row.width));
  const warnings: BoardWarning[] = [];

  const bottom = bounds.top + bounds.height - 1;
  if (last.number < bottom && source.slice(bottom, 1)[0]!.length < bounds.width) {
    const hasNoSeparator = end === bottom + 1 && end <= source.lineCount;
    if (hasNoSeparator || (isWall(first) && !isWall(last))) {
      const detail = "This empty line was read as the screen's last row. A row may be missing.";
      warnings.push({ code: 'row-may-be-missing', line: bottom, detail });
    }
  }
  const isBox = first !== last && first.width === last.width && isWall(first) && isWall(last);
  if (isBox && rows.every((row) => row.length < bounds.width)) {
    const detail = `No row is ${bounds.width} cells long, so empty cells were added on the right. For a narrower screen, put both height and width on the size line.`;
    warnings.push({ code: 'rows-padded', line: bounds.line, detail });
  }
  return warnings;
}
