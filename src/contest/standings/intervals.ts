// 95% intervals that take the seed as their unit, since games on one seed are not independent.

/** What a competitor scored on one seed, in all its games there. */
export interface SeedTotal {
  sum: number;
  games: number;
}

export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

const Z = 1.959964;

/** The 97.5% quantile of Student's t, by its expansion in Abramowitz and Stegun, 26.7.5. */
export function tQuantile(degrees: number): number {
  // The expansion is within 0.2% from three degrees of freedom up.
  if (degrees < 3) return degrees < 2 ? 12.706 : 4.303;
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92_160,
  ];
  return terms.reduce((t, term, index) => t + term / degrees ** (index + 1), Z);
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function meanOf(seeds: SeedTotal[]): number {
  const games = sum(seeds.map((seed) => seed.games));
  return games > 0 ? sum(seeds.map((seed) => seed.sum)) / games : 0;
}

/** The mean of all games, and each seed's distance from it, weighted by the seed's games. */
export function spreadOf(seeds: SeedTotal[]): { mean: number; moment: (power: number) => number } {
  const games = sum(seeds.map((seed) => seed.games));
  const mean = meanOf(seeds);
  const residuals = seeds.map((seed) => ((seed.sum - mean * seed.games) * seeds.length) / games);
  return { mean, moment: (power: number) => sum(residuals.map((value) => value ** power)) };
}

// A few seeds often show no spread at all, so the spread that they show is blended with an assumed
// one. The next two figures were chosen by simulation, to make the coverage close to 95%.

/** The assumed spread weighs as much as this many evenly matched seeds. */
const PRIOR_SEEDS = 1;
/** The degrees of freedom that the blend gains. */
export const PRIOR_DEGREES = 4;

/**
 * A share of points, from 0 to 1. It is Wilson's interval, for as many independent games as would
 * give the spread that the seeds show. So a clean sweep has some width, and no bound leaves the range.
 * @param leastAssumed the least dispersion to assume, from 0 to 1
 */
export function estimateShare(seeds: SeedTotal[], leastAssumed = 0): Estimate {
  const n = seeds.length;
  const { mean, moment } = spreadOf(seeds);
  if (n < 2) return { value: mean, low: null, high: null };
  // A dispersion of 1 means that each seed is won or lost as a whole. An even match is assumed to
  // have that of independent games, but a sweep, which shows nothing of it, to have the greatest.
  const assumed = Math.max(
    n / sum(seeds.map(({ games }) => games)),
    (2 * mean - 1) ** 4,
    leastAssumed,
  );
  const prior = PRIOR_SEEDS / 4;
  const dispersion = (moment(2) + prior * assumed) / (n * mean * (1 - mean) + prior);
  const weight = (dispersion * tQuantile(n - 1 + PRIOR_DEGREES) ** 2) / n;
  const centre = (mean + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * mean * (1 - mean) + weight ** 2 / 4) / (1 + weight);
  return { value: mean, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** Shares of output lie close together until one war is won, so the greatest dispersion is assumed. */
export const estimateOutputShare = (seeds: SeedTotal[]): Estimate => estimateShare(seeds, 1);

export const round = (value: number, digits = 6): number =>
  Math.round(value * 10 ** digits) / 10 ** digits;

/** Rounding also makes equal results tie, whatever the arithmetic's last digits are. */
export const rounded = ({ value, low, high }: Estimate, digits?: number): Estimate => ({
  value: round(value, digits),
  low: low && round(low, digits),
  high: high && round(high, digits),
});
