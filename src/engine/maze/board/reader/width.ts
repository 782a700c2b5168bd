import { BOARD_LIMITS } from '../limits.js';
import { widest } from './screen-bounds.js';
import type { Line } from './line.js';

/**
 * The width of a screen whose size line has one number. The screen is square, unless its rows agree
 * on another width. Some rows may still be longer than the result.
 */
export function impliedWidth(rows: Line[], height: number): number {
  const drawnWidth = widest(rows);
  if (drawnWidth <= height && rows.every((row) => row.length >= height)) return height;

  const { width, length } = rows[0]!;
  const hasFullEdges = width === drawnWidth && rows.at(-1)!.width === drawnWidth;
  if (rows.length === height && drawnWidth >= BOARD_LIMITS.minSide) {
    if (rows.every((row) => row.width === width)) return width;
    if (rows.every((row) => row.length === length)) return hasFullEdges ? width : length;
  }
  return drawnWidth <= height ? height : (trimmedRectangleWidth(rows, height) ?? height);
}

/** Rows too long for a square are a rectangle if most agree, and none ends at the square's edge. */
function trimmedRectangleWidth(rows: Line[], height: number): number | undefined {
  if (rows.some((row) => row.width === height && row.text.trimEnd().endsWith('#')))
    return undefined;

  const widths = rows.map((row) => row.width).sort((a, b) => a - b);
  const median = widths[widths.length >> 1]!;
  const agreeing = widths.filter((width) => width === median).length;
  if (median > height && agreeing > 1 && 2 * agreeing >= rows.length) return median;

  const { width } = rows[0]!;
  return rows.length > 1 && width > height && width === rows.at(-1)!.width ? width : undefined;
}
