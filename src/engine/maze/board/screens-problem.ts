import { BOARD_LIMITS, isSide, SIDE_RULE } from './limits.js';

/** Says what is wrong with untrusted screens, such as a save's. Returns undefined if they are valid. */
export function screensProblem(screens: unknown): string | undefined {
  if (!Array.isArray(screens) || screens.length < 1 || screens.length > BOARD_LIMITS.maxScreens) {
    return `A board is a list of 1 to ${BOARD_LIMITS.maxScreens} screens.`;
  }
  for (const [index, screen] of screens.entries()) {
    const problem = screenProblem(screen);
    if (problem !== undefined) return `Screen ${index + 1} ${problem}.`;
  }
  return undefined;
}

function screenProblem(rows: unknown): string | undefined {
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === 'string')) {
    return 'is not a list of rows';
  }
  const width = rows[0]?.length ?? 0;
  if (!isSide(rows.length) || !isSide(width)) {
    return `is ${width} wide and ${rows.length} high, but ${SIDE_RULE}`;
  }
  if (rows.some((row) => row.length !== width)) return 'has rows of different lengths';
  if (rows.some((row) => /[^ #*&]/.test(row))) return 'has a cell that is no space, #, * or &';
  if (!rows.some((row) => row.includes('*'))) return 'has no cookie';
  return undefined;
}
