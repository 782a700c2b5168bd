import { plural } from '../../../plural.js';
import { InvalidBoard } from '../invalid-board.js';
import { isSide, SIDE_RULE } from '../limits.js';
import { quote } from '../text.js';
import { widest } from './screen-bounds.js';
import type { Line } from './line.js';
import type { Section } from './sections.js';

/** One way to read a line of numbers as the size of the drawing below. */
export interface Size {
  line: Line;
  height: number;
  /** It is set only if the line gives a width. */
  width?: number;
}

/** The line of a section's first row, which may be blank. */
export function topOf({ notes }: Section): number {
  return notes.at(-1)!.number + 1;
}

/**
 * Picks, from all the numbers above a drawing, the size that fits it best.
 * Blank lines below the drawing can make up the height, but a size that needs none is better.
 */
export function fittingSize(section: Section): Size | undefined {
  const drawn = drawnHeight(section);
  const room = section.end - topOf(section);
  const drawnWidth = widest(section.rows);
  const rank = ({ height, width }: Size) =>
    (width !== undefined && width >= drawnWidth ? 4 : 0) +
    (height === drawn ? 2 : 0) +
    (width !== undefined || height === drawnWidth ? 1 : 0);
  return possibleSizes(section)
    .filter(({ height }) => isSide(height) && height >= drawn && height <= room)
    .reduce<Size | undefined>(
      (best, size) => (best && rank(best) >= rank(size) ? best : size),
      undefined,
    );
}

/** The error for a drawing that fits no size. It describes the size that comes nearest. */
export function sizeError(section: Section): InvalidBoard {
  const top = topOf(section);
  const drawn = drawnHeight(section);
  const distance = (size: Size) => Math.abs(size.height - drawn);
  const { line, height } = possibleSizes(section).reduce((best, size) =>
    distance(size) < distance(best) ? size : best,
  );
  if (!isSide(height)) {
    const detail = `The size is ${quote(line.text.trim())}, but ${SIDE_RULE}.`;
    return new InvalidBoard({ line: line.number, detail });
  }
  if (height > drawn) {
    const detail = `The size line asks for ${height} rows, but the screen has only ${drawn}.`;
    return new InvalidBoard({ line: line.number, detail });
  }
  const extra = section.rows.find((row) => row.number >= top + height)!;
  const blanks = height - section.rows.indexOf(extra);
  const advice =
    blanks > 0
      ? `That counts ${plural(blanks, 'empty line')}: inside a screen, an empty line is a row.`
      : 'Correct the size, or put a size line here if a new screen begins.';
  return new InvalidBoard({
    line: extra.number,
    detail: `This row is past the ${height} rows that the size on line ${line.number} asks for. ${advice}`,
  });
}

function drawnHeight(section: Section): number {
  return section.rows.at(-1)!.number + 1 - topOf(section);
}

/** The lines nearest to the drawing come first, and so win a tie. */
function possibleSizes({ notes, rows }: Section): Size[] {
  const lengths = new Set(rows.flatMap((row) => [row.width, row.length]));
  // A number outside the legal widths is read as the width only if every row has that length.
  const isWidth = (cells: number) => lengths.has(cells) && (isSide(cells) || lengths.size === 1);
  return notes.toReversed().flatMap((line) => {
    const [first, second] = line.numbers;
    if (first === undefined) return [];
    const sizes: Size[] = [];
    if (second !== undefined && isWidth(second)) {
      sizes.push({ line, height: first, width: second });
    }
    if (second !== undefined && isWidth(first)) {
      sizes.push({ line, height: second, width: first });
    }
    return [...sizes, { line, height: first }];
  });
}
