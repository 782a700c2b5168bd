import { around, bothSides, onceIn } from '../../bench/verdicts/settings.js';
import { logNormal, uniform } from '../../bench/verdicts/simulation.js';
import { tQuantile } from '../../src/contest/standings/intervals.js';
import { Random } from '../../src/engine/random.js';
import { play, standingsOf } from './play.js';

const RUNS = 600;

let random;
beforeEach(() => (random = new Random(1, expect.getState().currentTestName)));

const chance = (lead) => 1 / (1 + Math.exp(-lead));

/** How often, in percent, each interval held its true value. `truths` are those of entrant `a`. */
function coverage(simulate, truths) {
  const held = Object.fromEntries(Object.keys(truths).map((figure) => [figure, 0]));
  for (let run = 0; run < RUNS; run++) {
    const { items, comparisons } = standingsOf(...simulate());
    const { scoreLow, scoreHigh, ratingLow, ratingHigh } = items.find(({ name }) => name === 'a');
    const [{ entryId, low, high }] = comparisons;
    const bounds = {
      score: [scoreLow, scoreHigh],
      rating: [ratingLow, ratingHigh],
      difference: entryId === 'a' ? [low, high] : [-high, -low],
    };
    for (const [figure, truth] of Object.entries(truths)) {
      if (bounds[figure][0] <= truth && truth <= bounds[figure][1]) held[figure] += 100 / RUNS;
    }
  }
  return held;
}

/** Asks for 90 to 99%. With few seeds, unseen rare seeds make a difference's interval wider. */
function expectHonest(seeds, simulate, truths) {
  const outside = Object.entries(coverage(simulate, truths)).filter(
    ([figure, percent]) =>
      percent < 90 || (percent > 99 && (figure !== 'difference' || seeds >= 20)),
  );
  expect(outside).toEqual([]);
}

describe('the 95% intervals hold the truth in simulated runs', () => {
  it.each([
    [3, 1000, 1000],
    [5, 1000, 300],
    [20, 1000, 1000],
    [30, 1000, 900],
  ])('of mazes, with %d seeds and means of %d and %d', (seeds, a, b) => {
    const setup = { game: 'maze', format: 'gauntlet', seeds, opponents: ['pack'] };
    // Scores are skewed. A seed's board is easy or hard for both entrants, and each has its own luck.
    const factor = () => logNormal(random, 0.4);
    const simulate = () => {
      const boards = Array.from({ length: seeds }, factor);
      return play(setup, ['a', 'b'], ({ entryId }, seed) => [
        { outcome: 'loss', score: { a, b }[entryId] * boards[seed] * factor() },
      ]);
    };
    expectHonest(seeds, simulate, { score: a, difference: a - b });
  });

  it.each([
    [5, 0.7, 0.7, 0.5],
    [5, 0.9, 0.5, 0],
    [10, 0.95, 0.1, 0.5],
    [20, 0.5, 0.5, 1],
    [30, 0.7, 0.5, 0],
    [50, 0.9, 0.9, 1],
  ])(
    'of a galaxy gauntlet, with %d seeds, shares of %d and %d, and %d tied',
    (seeds, a, b, tied) => {
      const setup = { game: 'galaxy', format: 'gauntlet', seeds, opponents: ['hard'] };
      const simulate = () =>
        play(setup, ['a', 'b'], ({ entryId }) => bothSides({ a, b }[entryId], tied)(random));
      expectHonest(seeds, simulate, { score: a, difference: a - b });
    },
  );

  it.each([
    [5, { a: 1.2, b: -1.2 }, 0],
    [10, { a: 0, b: 0 }, 0.5],
    [10, { a: 1.8, b: -1.8 }, 0.5],
    [30, { a: 0, b: 0 }, 1],
    [3, { a: 0.6, b: 0.2, c: -0.2, d: -0.6 }, 0.5],
    [5, { a: 2.5, b: 0, c: -0.5, d: -2 }, 0.5],
  ])('of a round robin, with %d seeds, the strengths %j, and %d tied', (seeds, strengths, tied) => {
    const setup = { game: 'galaxy', format: 'round-robin', seeds, opponents: [] };
    const [, ...rivals] = Object.values(strengths);
    const score =
      rivals.reduce((sum, rival) => sum + chance(strengths.a - rival), 0) / rivals.length;
    const simulate = () =>
      play(setup, Object.keys(strengths), ({ entryId, opponent }) =>
        bothSides(chance(strengths[entryId] - strengths[opponent]), tied)(random),
      );
    const rating = 1500 + (strengths.a * 400) / Math.LN10;
    expectHonest(seeds, simulate, {
      score,
      rating,
      ...(rivals.length === 1 && { difference: 2 * score - 1 }),
    });
  });
});

it.each([5, 10, 20, 30])(
  'covers a bot that scores 0 on one seed in ten, with %d seeds',
  (seeds) => {
    const setup = { game: 'maze', format: 'gauntlet', seeds, opponents: ['pack'] };
    const scoreOf = onceIn(10, () => 0, around(1000, 50));
    const simulate = () =>
      play(setup, ['a', 'b'], () => [{ outcome: 'loss', score: scoreOf(random) }]);
    expect(coverage(simulate, { score: 900 }).score).toBeGreaterThanOrEqual(94);
  },
);

it.each([
  [5, 0.1, 0.5, 95],
  [20, 0, 0.5, 95],
  [20, 0.1, 0.5, 95],
  [20, 0.5, 0.5, 93],
  [100, 0.1, 0.5, 93],
  [20, 0.1, 0.1, 85],
])(
  'the share of output has an interval for %d seeds, a chance to win of %d and wars of %d of the limit, that holds in %d%% of runs',
  (seeds, winChance, playedPart, least) => {
    const setup = { game: 'galaxy', format: 'gauntlet', seeds, opponents: ['easy'] };
    const playSeed = () => {
      const outcome = uniform(random) < winChance ? 'win' : 'loss';
      const game = { outcome, playedPart, playedShare: 0.2 + 0.2 * uniform(random) };
      return [game, game];
    };
    const truth = playedPart * 0.3 + (1 - playedPart) * winChance;
    let held = 0;
    for (let run = 0; run < RUNS; run++) {
      const [row] = standingsOf(...play(setup, ['a'], playSeed)).items;
      if (row.outputShareLow <= truth && truth <= row.outputShareHigh) held += 100 / RUNS;
    }
    expect(held).toBeGreaterThanOrEqual(least);
  },
);

it("matches the table of Student's t", () => {
  const table = { 1: 12.706, 3: 3.182, 4: 2.776, 10: 2.228, 120: 1.98 };
  for (const [degrees, t] of Object.entries(table)) expect(tQuantile(+degrees)).toBeCloseTo(t, 2);
});
