import type { Random } from '../../../random.js';

const THICK_WALL_PERCENT = 25;

/**
 * Picks the columns (or rows) of a screen in which corridors may run, symmetric about the middle.
 * The outer two have one wall between them, and the others one or two.
 */
export function corridorPositions(size: number, random: Random): number[] {
  const half = [1, 3];
  const middleGap = (position: number) => size - 1 - 2 * position;
  const fits = (position: number) => middleGap(position) === 0 || middleGap(position) >= 2;
  for (let position = 3; middleGap(position) > 3; half.push(position)) {
    const steps = random.chance(THICK_WALL_PERCENT) ? [3, 2] : [2, 3];
    // A gap of 5 is too wide for the middle, yet has no room for another pair of corridors.
    const options = steps.map((step) => position + step).filter(fits);
    const next = options.find((option) => middleGap(option) !== 5) ?? options[0];
    if (next === undefined) break;
    position = next;
  }
  return [...new Set([...half, ...half.map((position) => size - 1 - position).reverse()])];
}
