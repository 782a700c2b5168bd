import type { MazeEndReason } from './events.js';

/** Everything that changes in a game. It is stored and hashed: keep its keys and their order. */
export interface MazeSnapshot {
  screen: number;
  moveCount: number;
  /** The turns of all characters so far. It is part of the seed of each turn's random draws. */
  turnCount: number;
  score: number;
  lives: number;
  endReason: MazeEndReason | null;
  /** Actor numbers: 0 for the player, 1 to 4 for the ghosts. */
  order: number[];
  /** The index in `order` of whoever moves next. */
  next: number;
  /** Where each actor stands, as `y * width + x`. */
  cells: number[];
  /** The cookies and portals that are gone, as encoded by `packGone`. */
  gone: string;
}

const COOKIE_OR_PORTAL = /[*&]/g;

/**
 * One bit for each cookie and portal that the screen began with, in reading order, set when its
 * cell is now empty. Each hexadecimal digit holds four, the first in its lowest bit.
 */
export function packGone(original: readonly string[], present: readonly string[]): string {
  const [before, now] = [original.join(''), present.join('')];
  const digits: number[] = [];
  let item = 0;
  for (const { index } of before.matchAll(COOKIE_OR_PORTAL)) {
    const bit = Number(now[index] === ' ') << (item % 4);
    digits[item >> 2] = (digits[item >> 2] ?? 0) | bit;
    item++;
  }
  return digits.map((digit) => digit.toString(16)).join('');
}

/** Removes what `packGone` recorded. A last portal stays, and `Terrain` turns it into a wall. */
export function withoutGone(original: readonly string[], gone: string): string[] {
  let item = 0;
  return original.map((row) =>
    row.replace(COOKIE_OR_PORTAL, (symbol) => {
      const isGone = (parseInt(gone[item >> 2]!, 16) >> (item % 4)) & 1;
      item++;
      return isGone ? ' ' : symbol;
    }),
  );
}
