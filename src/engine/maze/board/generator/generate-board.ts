import { Random } from '../../../random.js';
import type { Seed } from '../../../seed.js';
import { runToEnd, type Steps } from '../../../steps.js';
import { BOARD_LIMITS } from '../limits.js';
import { ScreenBuilder } from './screen-builder.js';

export const GENERATOR_DEFAULTS = { size: 19, screens: 5 } as const;

export const GENERATOR_RANGES = {
  size: { min: 9, max: BOARD_LIMITS.maxSide },
  screens: { min: 1, max: BOARD_LIMITS.maxScreens },
} as const;

interface Recipe {
  seed: Seed;
  size?: number;
  screens?: number;
}

/** Generates all the screens of a board, and yields before each. */
export function* generateScreens(recipe: Recipe): Steps<string[][]> {
  const { seed, size = GENERATOR_DEFAULTS.size, screens = GENERATOR_DEFAULTS.screens } = recipe;
  checkRange('screens', screens);
  const board: string[][] = [];
  while (board.length < screens) {
    yield;
    board.push(generateScreen(seed, size, board.length));
  }
  return board;
}

export const generateBoard = (recipe: Recipe): string[][] => runToEnd(generateScreens(recipe));

/**
 * A square maze with loops, tunnels and portals, and no dead end.
 * Every cookie can be reached by steps alone, so it can be won however the portals are spent.
 */
export function generateScreen(seed: Seed, size: number, index: number): string[] {
  checkRange('size', size);
  return new ScreenBuilder(size, new Random(seed, 'board', size, index)).draw();
}

function checkRange(name: keyof typeof GENERATOR_RANGES, value: number): void {
  const { min, max } = GENERATOR_RANGES[name];
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}`);
}
