import type { BoardWarning } from '../warnings.js';
import { quote } from '../text.js';
import type { Line } from './line.js';

/** Where a screen is in its file, with warnings about what was assumed in finding it. */
export interface ScreenBounds {
  /** The line to name in messages about the whole screen: its size line, or else its first row. */
  line: number;
  /** The line of its first row. */
  top: number;
  height: number;
  width: number;
  warnings: BoardWarning[];
}

export function ignoredLine({ number, text }: Line): BoardWarning {
  const detail = `Ignored ${quote(text.trim())}, which is neither a row nor a screen's size.`;
  return { code: 'ignored-line', line: number, detail };
}

export function widest(rows: Line[]): number {
  return rows.reduce((width, row) => Math.max(width, row.width), 0);
}
