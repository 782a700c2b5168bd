import { asBoardProblem, decodeBoard } from './board-file.js';
import { viewScreen } from '../../../server/boards/board-view.js';
import { parseLegend, readBoard as readScreens, screensProblem } from './index.js';
import { Problem } from '../../../server/errors/problem.js';
import { validate } from '../../input/validate.js';
import { ReadOptions } from '../../galaxy/dto/library.dto.js';

/** A board to play on. `readBoard` gives one, and so does `GET /v1/boards/{id}`. */
export interface Board {
  screens: readonly { rows: readonly string[] }[];
}

/** Reads a board file as the server reads an upload. */
export function readBoard(file: string | Uint8Array, options: { legend?: string } = {}) {
  const { legend = '' } = validate(ReadOptions, options);
  checkFile(file);
  try {
    const text = typeof file === 'string' ? file : decodeBoard(file);
    const { screens, warnings } = readScreens(text, parseLegend(legend));
    return { screens: screens.map(viewScreen), warnings };
  } catch (error) {
    throw asBoardProblem(error);
  }
}

export function checkFile(file: unknown): void {
  if (typeof file === 'string' || ArrayBuffer.isView(file)) return;
  throw Problem.invalid({ pointer: '/file', detail: 'file must be text or bytes' });
}

/** A checked copy of a board's rows, which later changes to the board cannot reach. */
export function screensOf(board: unknown): string[][] {
  const { screens } = Object(board) as Partial<Board>;
  const rows = Array.isArray(screens)
    ? screens.map((screen) => (Object(screen) as { rows?: unknown }).rows)
    : undefined;
  const problem = screensProblem(rows);
  if (problem === undefined) return (rows as string[][]).map((screen) => [...screen]);
  const detail = `board must be a board such as readBoard gives. ${problem}`;
  throw Problem.invalid({ pointer: '/board', detail });
}
