import { InvalidInput, Refusal } from '../../refusal.js';
import { BOARD_LIMITS } from './limits.js';

/** Lines and columns count from 1. A column is one code point. */
export interface BoardError {
  line: number;
  column?: number;
  detail: string;
}

/** A board file cannot be read, or could be read in more than one way. */
export class InvalidBoard extends Refusal {
  declare readonly errors: BoardError[];

  /** @param errors at least one, in the order of the file */
  constructor(...errors: BoardError[]) {
    const { line, column, detail } = errors[0]!;
    const place = `Line ${line}${column === undefined ? '' : `, column ${column}`}`;
    super('invalid-board', `${place}: ${detail}`, errors.slice(0, BOARD_LIMITS.maxErrors));
  }
}

/** A legend is not a list of `symbol:meaning` entries. The message says which entry, and why. */
export class InvalidLegend extends InvalidInput {
  constructor(detail: string) {
    super({ pointer: '/legend', detail });
  }
}
