import { BOARD_LIMITS } from './limits.js';

/** Lines and columns count from 1. A column is one code point. */
export interface BoardError {
  line: number;
  column?: number;
  detail: string;
}

/** A board file cannot be read, or could be read in more than one way. */
export class InvalidBoard extends Error {
  readonly errors: BoardError[];

  /** @param errors at least one, in the order of the file */
  constructor(...errors: BoardError[]) {
    const { line, column, detail } = errors[0]!;
    super(`Line ${line}${column === undefined ? '' : `, column ${column}`}: ${detail}`);
    this.errors = errors.slice(0, BOARD_LIMITS.maxErrors);
  }
}
