// Intervals for a mean score and for a difference between two entries. They allow for a rare kind
// of seed, such as a large loss, that has not been played yet and so adds nothing to the spread.
import { contestOf, type Seating } from '../tournament.js';
import {
  type Estimate,
  meanOf,
  PRIOR_DEGREES,
  type SeedTotal,
  spreadOf,
  tQuantile,
} from './intervals.js';

export interface Sample {
  count: number;
  mean: number;
  /** The sums of the seeds' distances from the mean, squared and cubed. */
  squares: number;
  cubes: number;
}

/** What is assumed about the seeds that have not been played. */
export interface Tails {
  /** How far from the mean a rare seed may lie, downwards (-1) or upwards (1). */
  distance: (mean: number, direction: number) => number;
  /** The skew that the seeds show is multiplied by this. */
  skewFactor: number;
  /** No mean is further from 0 than this. */
  limit: number;
}

export interface Confidence {
  /** How many standard errors the interval reaches to each side. */
  quantile: number;
  /** The share of all seeds that may be of a kind that has not been seen. */
  unseenShare: number;
}

/** The least distance of a rare score, so that entries that always score 0 get some width. */
const LEAST_DISTANCE = 10;

/**
 * Scores have no upper limit, and a sample shows only a part of the skew of a long tail. The factor
 * was chosen by simulation, with log-normal scores.
 */
const scoreTails = (distance: number): Tails => ({
  distance: () => Math.max(distance, LEAST_DISTANCE),
  skewFactor: 3,
  limit: Infinity,
});

/** A difference of two shares lies from -1 to 1, and a rare seed may be at either end. */
const shareDifferenceTails: Tails = {
  distance: (mean, direction) => 1 - direction * mean,
  skewFactor: 1,
  limit: 1,
};

/**
 * The tails of the difference between two entries with these mean scores. On a rare seed, the one
 * ahead may score 0, or the one behind may score its most.
 * @param rareGain where scores have no limit, how many times its mean the one behind may gain
 */
export function differenceTails(setup: Seating, means: [number, number], rareGain = 1): Tails {
  const [higher, lower] = [Math.max(...means), Math.min(...means)];
  const { rankedBy } = contestOf(setup);
  if (rankedBy === 'wins') return shareDifferenceTails;
  if (rankedBy === 'score') return scoreTails(Math.max(higher, rareGain * lower));
  return { ...shareDifferenceTails, distance: () => Math.max(higher, 1 - lower) };
}

/** Each bound combines two independent errors: the noise that was seen, and the unseen seeds. */
export function intervalOf(
  { count, mean, squares, cubes }: Sample,
  { distance, skewFactor, limit }: Tails,
  { quantile, unseenShare }: Confidence,
): Estimate {
  if (count < 2) return { value: mean, low: null, high: null };
  const standardError = Math.sqrt(squares / (count - 1) / count);
  // This is the first term of the Cornish–Fisher expansion of the t statistic, in the mean's unit.
  // It only ever stretches the interval, on the side to which the seeds are skewed.
  const stretch =
    count > 2 && squares > 0 ? ((2 * quantile ** 2 + 1) * cubes) / (6 * (count - 2) * squares) : 0;
  const bound = (direction: number) => {
    const seen = quantile * standardError + skewFactor * Math.max(0, direction * stretch);
    const unseen = unseenShare * distance(mean, direction);
    return Math.max(-limit, Math.min(limit, mean + direction * Math.hypot(seen, unseen)));
  };
  return { value: mean, low: bound(-1), high: bound(1) };
}

/** The 95% interval for a number of seeds that was chosen beforehand. */
export function estimateMean(seeds: SeedTotal[], tails: Tails): Estimate {
  const count = seeds.length;
  const { mean, moment } = spreadOf(seeds);
  return intervalOf({ count, mean, squares: moment(2), cubes: moment(3) }, tails, {
    quantile: tQuantile(count - 1 + PRIOR_DEGREES),
    // By the rule of three, a kind of seed that is more common than this is seen in 95% of runs.
    unseenShare: 3 / (count + 1),
  });
}

const shareTails: Tails = {
  ...shareDifferenceTails,
  distance: (mean, direction) => (direction < 0 ? mean : 1 - mean),
};

/** One entry's mean score. A rare seed may score 0, or else twice the mean, or 1 if the score is a share. */
export function estimateScore(seeds: SeedTotal[], isShare = false): Estimate {
  const { value, low, high } = estimateMean(
    seeds,
    isShare ? shareTails : scoreTails(meanOf(seeds)),
  );
  return { value, low: low && Math.max(0, low), high };
}
