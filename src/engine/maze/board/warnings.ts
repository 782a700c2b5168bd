import { ApiEnum, ApiInteger, ApiString } from '../../input/fields.js';
import { BOARD_LIMITS } from './limits.js';

export const BOARD_WARNING_CODES = [
  'berkeley-layout',
  'characters-drawn',
  'ignored-line',
  'ignored-numbers',
  'no-size-line',
  'not-square',
  'row-may-be-missing',
  'rows-padded',
  'single-portal',
  'too-many-warnings',
  'unreachable-cookies',
] as const;

/** Something that the reader assumed or left out, or that may make a screen unplayable. */
export class BoardWarning {
  @ApiEnum('The kind of warning.', {
    values: BOARD_WARNING_CODES,
    open: true,
    example: 'ignored-line',
  })
  code!: (typeof BOARD_WARNING_CODES)[number];

  @ApiString('What was assumed or left out, or what may make the board unplayable.', {
    example: 'The title is ignored.',
  })
  detail!: string;

  @ApiInteger('The line of the file, from 1.', { example: 1, optional: true })
  line?: number;
}

/** Sorts warnings by line. If there are too many, the last one says how many were left out. */
export function listWarnings(warnings: BoardWarning[]): BoardWarning[] {
  const sorted = warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (sorted.length <= BOARD_LIMITS.maxWarnings) return sorted;

  const shown = sorted.slice(0, BOARD_LIMITS.maxWarnings - 1);
  const detail = `${sorted.length - shown.length} more warnings are not shown.`;
  return [...shown, { code: 'too-many-warnings', detail }];
}
