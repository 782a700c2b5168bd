export interface PointScale {
  /** The score that earns nothing. */
  floor: number;
  /** The score that earns all the points. */
  full: number;
  points: number;
}

/** The points for a score, in proportion between the floor and the full mark, to two decimals. */
export function pointsFor(score: number, { floor, full, points }: PointScale): number {
  if (!(full > floor)) {
    throw new Error(`The score for full points (${full}) must be above the floor (${floor}).`);
  }
  const share = Math.min(1, Math.max(0, (score - floor) / (full - floor)));
  return Math.round(100 * share * points) / 100;
}
