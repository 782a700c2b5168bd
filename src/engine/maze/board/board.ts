import { checkIsFile } from '../../input/json-limits.js';
import { validate } from '../../input/validate.js';
import { ValidateString } from '../../input/validators.js';
import { faultAt, InvalidInput } from '../../refusal.js';
import { decodeBoard } from './decode-board.js';
import { parseLegend } from './legend.js';
import { readBoard as readScreens } from './reader/read-board.js';
import { screensProblem } from './screens-problem.js';

/** A board to play on. `readBoard` gives one, and so does `GET /v1/boards/{id}`. */
export interface Board {
  screens: readonly { rows: readonly string[] }[];
}

class ReadOptions {
  @ValidateString("What the file's own symbols mean.", { optional: true })
  legend?: string;
}

/** Reads a board file as the server reads an upload. */
export function readBoard(file: string | Uint8Array, options: { legend?: string } = {}) {
  const { legend = '' } = validate(ReadOptions, options);
  checkIsFile(file);
  const text = typeof file === 'string' ? file : decodeBoard(file);
  const { screens, warnings } = readScreens(text, parseLegend(legend));
  return { screens: screens.map(viewScreen), warnings };
}

export const viewScreen = (rows: string[]) => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
  rows,
  cookies: count(rows, '*'),
  portals: count(rows, '&'),
});

function count(rows: string[], symbol: string): number {
  let found = 0;
  for (const row of rows) for (let x = 0; x < row.length; x++) if (row[x] === symbol) found++;
  return found;
}

/** A checked copy of a board's rows, which later changes to the board cannot reach. */
export function screensOf(board: unknown): string[][] {
  const { screens } = Object(board) as Partial<Board>;
  const rows = Array.isArray(screens)
    ? screens.map((screen) => (Object(screen) as { rows?: unknown }).rows)
    : undefined;
  const problem = screensProblem(rows);
  if (problem === undefined) return (rows as string[][]).map((screen) => [...screen]);
  throw new InvalidInput(faultAt('/board', `must be a board such as readBoard gives. ${problem}`));
}
