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
export interface BoardWarning {
  code: (typeof BOARD_WARNING_CODES)[number];
  detail: string;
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
