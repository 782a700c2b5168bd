export const BOARD_LIMITS = {
  maxScreens: 100,
  minSide: 3,
  maxSide: 128,
  maxErrors: 100,
  maxWarnings: 100,
} as const;

export const SIDE_RULE = `a screen has ${BOARD_LIMITS.minSide} to ${BOARD_LIMITS.maxSide} cells a side`;

export function isSide(cells: number): boolean {
  return Number.isInteger(cells) && cells >= BOARD_LIMITS.minSide && cells <= BOARD_LIMITS.maxSide;
}
