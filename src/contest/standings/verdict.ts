// A comparison of two entries that may be looked at after every seed, and stopped at any of them.
import { runToEnd } from '../../engine/steps.js';
import { gamesPerSeed } from '../schedule.js';
import type { TournamentSetup } from '../setup.dto.js';
import { contestOf, type TournamentState } from '../tournament.js';
import { meanOf, round, rounded } from './intervals.js';
import { type Confidence, differenceTails, intervalOf, type Sample } from './mean-intervals.js';
import { type Finished, countsOwnScore, scoreGames } from './scoring.js';
import { Tally, tallyGames } from './tally.js';

/**
 * A margin in the unit of `score`, or in percent: of the bots' mean score where games are ranked by
 * score, and else percentage points.
 */
export interface Margin {
  amount: number;
  isPercent: boolean;
}

export interface Verdict {
  /** A lead that is both sure and under the margin is `ahead`. */
  outcome: 'ahead' | 'equal' | 'undecided';
  seeds: number;
  /** The entry with the better mean, and the other. */
  entryId: string;
  otherEntryId: string;
  /**
   * As in a `Comparison`, but the bounds hold however often they are looked at. They are null while
   * there are too few seeds.
   */
  difference: number;
  low: number | null;
  high: number | null;
  /** The margin that applied, in the unit of `score`. */
  margin: number;
}

/** Wins and losses are noisier than scores, so a narrower margin would seldom be reached with them. */
export const defaultMargin = (setup: TournamentSetup): Margin => ({
  amount: countsOwnScore(setup) ? 2 : 10,
  isPercent: true,
});

/** The chance that noise alone ever puts the true difference outside the bounds. */
const ALPHA = 0.05;
/** The number of seeds at which the bounds are closest to those of a fixed number. */
const TIGHTEST_AT = 100;
/** This many seeds include a kind that comes once in 20, in 98% of runs. */
const SEEDS_TO_SEE_RARE = 80;
/** A rare seed may add this many times its mean to the score of the entry that is behind. */
const RARE_GAIN = 4;

/** The quantile is that of Robbins's normal-mixture confidence sequence. */
function confidenceAt(count: number): Confidence {
  // The sequence is tightest where this weight is 8.2, for an alpha of 0.05.
  const weight = (8.2 * count) / TIGHTEST_AT;
  return {
    quantile: Math.sqrt(2 * (1 + 1 / weight) * Math.log(Math.sqrt(1 + weight) / ALPHA)),
    // A kind of seed that is more common than this is seen in 98% of runs. Kinds that are rarer than
    // one in 20 are left out, or a small and steady lead would need hundreds of seeds.
    unseenShare: count < SEEDS_TO_SEE_RARE ? 4 / (count + 1) : 0,
  };
}

/** Welford's update, which needs none of the earlier values. */
function withValue({ count, mean, squares, cubes }: Sample, value: number): Sample {
  const step = (value - mean) / (count + 1);
  const addedSquare = step * step * (count + 1) * count;
  return {
    count: count + 1,
    mean: mean + step,
    squares: squares + addedSquare,
    cubes: cubes + addedSquare * step * (count - 1) - 3 * step * squares,
  };
}

export class SequentialTest {
  private readonly oneSeed: TournamentState;
  private readonly ids: [string, string];
  private seeds = 0;
  /** The first entry's score less the second's. */
  private differences: Sample = { count: 0, mean: 0, squares: 0, cubes: 0 };
  /** The sum over the seeds of the two entries' mean score. */
  private scoreSum = 0;

  constructor(
    tournament: TournamentState,
    private readonly margin: Margin,
  ) {
    const { setup, rulesVersion, entries } = tournament;
    const [first, second, third] = entries.filter(({ isOpponent }) => !isOpponent);
    if (!first || !second || third) throw new Error('A verdict needs two entries.');
    this.ids = [first.id, second.id];
    this.oneSeed = { setup: { ...setup, seeds: 1 }, rulesVersion, entries, phase: 'running' };
  }

  /** Takes all games of the next seed, in any order. Its cost does not grow with the seeds. */
  addSeed(games: Finished[]): Verdict {
    const { setup } = this.oneSeed;
    const renumbered = games.map((game) => ({ ...game, round: game.round % gamesPerSeed(setup) }));
    const [first, second] = [new Tally(), new Tally()];
    const listed = [
      { id: this.ids[0], tally: first },
      { id: this.ids[1], tally: second },
    ];
    runToEnd(tallyGames(setup, runToEnd(scoreGames(this.oneSeed, renumbered)), listed));

    this.seeds++;
    const difference = first.differencesFrom(second);
    if (difference.length > 0) {
      this.differences = withValue(this.differences, meanOf(difference));
      this.scoreSum += (first.meanScore + second.meanScore) / 2;
    }
    return this.verdict();
  }

  private verdict(): Verdict {
    const { count, mean, squares, cubes } = this.differences;
    const [first, second] = this.ids;
    const [entryId, otherEntryId] = mean < 0 ? [second, first] : [first, second];
    const lead = { count, mean: Math.abs(mean), squares, cubes: mean < 0 ? -cubes : cubes };

    const { setup } = this.oneSeed;
    const byScore = contestOf(setup).rankedBy === 'score';
    const meanScore = count && this.scoreSum / count;
    const [higher, lower] = [meanScore + lead.mean / 2, meanScore - lead.mean / 2];
    const tails = differenceTails(setup, [higher, lower], RARE_GAIN);
    const { value, low, high } = rounded(intervalOf(lead, tails, confidenceAt(count)));

    const { amount, isPercent } = this.margin;
    const margin = isPercent ? round((amount / 100) * (byScore ? meanScore : 1)) : amount;
    let outcome: Verdict['outcome'] = 'undecided';
    if (low !== null && high !== null) {
      if (low > 0) outcome = 'ahead';
      else if (Math.max(-low, high) <= margin) outcome = 'equal';
    }
    const { seeds } = this;
    return { outcome, seeds, entryId, otherEntryId, difference: value, low, high, margin };
  }
}
