import { decodeBoard } from '../../../../src/engine/maze/board/decode-board.js';
import { InvalidBoard, parseLegend, readBoard } from '../../../../src/engine/maze/board/index.js';

export const BOX = ['#####', '#*  #', '# #*#', '#*  #', '#####'];
/** Loses much when trailing spaces are trimmed: no row is left as long as the screen is wide. */
export const OPEN = [' *', '', '## ', '  *'].map((row) => row.padEnd(4));
export const WIDE = ['########', '#* ** *#', '  #  #  ', '########'];

/** A file of the given lines and screens, with a final newline. */
export const file = (...parts) => `${parts.flat().join('\n')}\n`;
export const trimmed = (rows) => rows.map((row) => row.trimEnd());

/** Bytes are decoded as an upload's are. */
export const textOf = (input) => (typeof input === 'string' ? input : decodeBoard(input));

/** The screens, and each warning as `code@line`. */
export function read(input, legend = '') {
  const { screens, warnings } = readBoard(textOf(input), parseLegend(legend));
  return { screens, warnings: warnings.map(({ code, line }) => `${code}@${line}`) };
}

export function errorsOf(input, legend = '') {
  try {
    readBoard(textOf(input), parseLegend(legend));
  } catch (error) {
    if (error instanceof InvalidBoard) return error.errors;
    throw error;
  }
  throw new Error('The file was read');
}

/** Matches the one error at `line` or `line:column`. */
export function refusal(place, cause) {
  const [line, column] = place.split(':').map(Number);
  return [{ line, ...(column && { column }), detail: expect.stringContaining(cause) }];
}
