import { InvalidBoard } from '../invalid-board.js';
import { BOARD_LIMITS } from '../limits.js';
import type { BoardWarning } from '../warnings.js';
import { type ScreenBounds, widest } from './screen-bounds.js';
import type { Line } from './line.js';
import type { BoardLines } from './board-lines.js';

/** Splits rows that have no size line into drawings, at blank lines. */
export function splitDrawings(rows: Line[], source: BoardLines): Line[][] {
  const drawings: Line[][] = [];
  for (const [i, row] of rows.entries()) {
    if (i > 0 && areJoined(rows[i - 1]!, row, source)) drawings.at(-1)!.push(row);
    else drawings.push([row]);
  }
  return drawings;
}

/** The bounds of a screen that has no size line. */
export function unsizedBounds(rows: Line[], source: BoardLines): ScreenBounds {
  const { number: top, width: firstWidth } = rows[0]!;
  const height = rows.at(-1)!.number + 1 - top;
  const { isBerkeley } = source.symbols;
  const width = isBerkeley ? firstWidth : widest(rows);
  if (isBerkeley) refuseAllButWallsPast(width, rows);

  const shape = `${height} rows of ${width} cells`;
  const warning: BoardWarning = isBerkeley
    ? {
        code: 'berkeley-layout',
        detail: `Read as a Berkeley Pac-Man layout of ${shape}: % is a wall, . and o are cookies, and P, G and 1 to 4 are empty.`,
      }
    : { code: 'no-size-line', detail: `The screen has no size line: read ${shape}.` };
  return { line: top, top, height, width, warnings: [{ ...warning, line: top }] };
}

/** Lines of spaces as long as a row are rows, unless they lie between two outer walls. */
function areJoined(above: Line, below: Line, source: BoardLines): boolean {
  const gap = below.number - above.number - 1;
  if (gap === 0) return true;
  if (gap > BOARD_LIMITS.maxSide) return false;
  const isWall = (row: Line) => /^(#+|%+) *$/.test(row.text);
  const isRow = ({ length }: string) =>
    length >= Math.max(above.width, below.width) &&
    (length === above.length || length === below.length);
  return source.slice(above.number + 1, gap).every(isRow) && !(isWall(above) && isWall(below));
}

/** Berkeley's own reader never looks past the first row's width, and stray walls are common there. */
function refuseAllButWallsPast(width: number, rows: Line[]): void {
  for (const row of rows) {
    const at = row.width > width ? row.text.slice(width).search(/[^% ]/) : -1;
    if (at < 0) continue;
    throw new InvalidBoard({
      line: row.number,
      column: width + at + 1,
      detail: `This row sticks out: in a Berkeley layout the first row sets the width, which is ${width}.`,
    });
  }
}
