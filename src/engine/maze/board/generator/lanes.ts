import type { Random } from '../../../random.js';

const THICK_WALL_PERCENT = 25;

/**
 * Where corridors may run across a screen of `size` cells, the same from either end. The first two
 * lanes always have one wall between them, and the others one or two. The middle takes up the rest.
 */
export function lanes(size: number, random: Random): number[] {
  const half = [1, 3];
  const middleGap = (lane: number) => size - 1 - 2 * lane;
  const fits = (lane: number) => middleGap(lane) === 0 || middleGap(lane) >= 2;
  for (let lane = 3; middleGap(lane) > 3; half.push(lane)) {
    const steps = random.chance(THICK_WALL_PERCENT) ? [3, 2] : [2, 3];
    // A gap of 5 is too wide for the middle, yet has no room for another pair of lanes.
    const options = steps.map((step) => lane + step).filter(fits);
    const next = options.find((option) => middleGap(option) !== 5) ?? options[0];
    if (next === undefined) break;
    lane = next;
  }
  return [...new Set([...half, ...half.map((lane) => size - 1 - lane).reverse()])];
}
