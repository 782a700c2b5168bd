import { Random } from '../../src/engine/random.js';
import { allPairs, gamesPerSeed } from '../../src/contest/schedule.js';
import { computeStandings } from '../../src/contest/standings/compute-standings.js';
import { tQuantile } from '../../src/contest/standings/intervals.js';

const RUNS = 600;
const { exp, log, sqrt, cos, PI, LN10 } = Math;

let random;
beforeEach(() => (random = new Random(1, expect.getState().currentTestName)));

const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
const normal = () => sqrt(-2 * log(uniform())) * cos(2 * PI * uniform());
const chance = (lead) => 1 / (1 + exp(-lead));

/** Plays every game. `playSeed` gives the results of a pair's games on one seed. */
function play(setup, names, playSeed) {
  const entries = names.map((id) => ({ id, name: id }));
  const field = { setup, rulesVersion: 2, phase: 'finished', entries };
  const matches = allPairs(field).flatMap((pair) =>
    Array.from({ length: setup.seeds }, (_, seed) =>
      playSeed(pair, seed).map((result, leg) => ({
        ...pair,
        round: seed * gamesPerSeed(setup) + leg,
        ...result,
      })),
    ).flat(),
  );
  return [field, matches];
}

function standingsOf(field, matches) {
  const steps = computeStandings(field, matches);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Both sides of a seed. With the chance `tied`, the seed decides them both alike. */
function bothSides(winChance, tied) {
  const game = () => ({ outcome: uniform() < winChance ? 'win' : 'loss' });
  const first = game();
  return [first, uniform() < tied ? first : game()];
}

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

function expectHonest(simulate, truths) {
  const held = coverage(simulate, truths);
  const outside = Object.entries(held).filter(([, percent]) => percent < 90 || percent > 99);
  expect(outside).toEqual([]);
  // Two equal bots are called different whenever the interval of their difference misses 0.
  if (truths.difference === 0) expect(held.difference).toBeGreaterThanOrEqual(92);
}

describe('the 95% intervals hold the truth in 90 to 99% of simulated runs', () => {
  it.each([
    [3, 1000, 1000],
    [5, 1000, 300],
    [20, 1000, 1000],
    [20, 1000, 900],
  ])('of mazes, with %d seeds and means of %d and %d', (seeds, a, b) => {
    const setup = { game: 'maze', format: 'gauntlet', seeds, opponents: ['pack'] };
    // Scores are skewed. A seed's board is easy or hard for both entrants, and each has its own luck.
    const factor = () => exp(0.4 * normal() - 0.08);
    const simulate = () => {
      const boards = Array.from({ length: seeds }, factor);
      return play(setup, ['a', 'b'], ({ entryId }, seed) => [
        { outcome: 'loss', score: { a, b }[entryId] * boards[seed] * factor() },
      ]);
    };
    expectHonest(simulate, { score: a, difference: a - b });
  });

  it.each([
    [5, 0.7, 0.7, 0.5],
    [5, 0.9, 0.5, 0],
    [10, 0.95, 0.1, 0.5],
    [20, 0.5, 0.5, 1],
    [20, 0.9, 0.9, 1],
  ])(
    'of a galaxy gauntlet, with %d seeds, shares of %d and %d, and %d tied',
    (seeds, a, b, tied) => {
      const setup = { game: 'galaxy', format: 'gauntlet', seeds, opponents: ['hard'] };
      const simulate = () =>
        play(setup, ['a', 'b'], ({ entryId }) => bothSides({ a, b }[entryId], tied));
      expectHonest(simulate, { score: a, difference: a - b });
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
        bothSides(chance(strengths[entryId] - strengths[opponent]), tied),
      );
    const rating = 1500 + (strengths.a * 400) / LN10;
    expectHonest(simulate, {
      score,
      rating,
      ...(rivals.length === 1 && { difference: 2 * score - 1 }),
    });
  });
});

describe('a maze gauntlet', () => {
  const setup = (seeds) => ({ game: 'maze', format: 'gauntlet', seeds, opponents: ['pack'] });
  const gauntlet = (seeds, scoreOf) =>
    play(setup(seeds), ['a', 'b'], ({ entryId }) => [{ outcome: 'loss', score: scoreOf(entryId) }]);
  const alwaysScoring = (seeds, scores) => standingsOf(...gauntlet(seeds, (id) => scores[id]));

  it.each([
    { a: 500, b: 500 },
    { a: 500, b: 0 },
  ])('has intervals with some width, though every seed gives %j', (scores) => {
    const { items, comparisons } = alwaysScoring(20, scores);
    for (const { score, scoreHigh } of items) expect(scoreHigh).toBeGreaterThan(score);
    expect(items[0].scoreLow).toBeLessThan(450);
    const [{ difference, low, high }] = comparisons;
    expect([low < difference, difference < high]).toEqual([true, true]);
  });

  it('does not call a lead real because two seeds agree on it', () => {
    const lowWith = (seeds) => alwaysScoring(seeds, { a: 500, b: 0 }).comparisons[0].low;
    expect(lowWith(2)).toBeLessThan(0);
    expect(lowWith(5)).toBeGreaterThan(0);
  });

  it('has a caveat while an interval rests on few seeds', () => {
    const caveats = [1, 2, 19, 20].map((seeds) => alwaysScoring(seeds, { a: 9, b: 5 }).caveat);
    const caveat = expect.stringContaining('fewer than 20 seeds');
    expect(caveats).toEqual([undefined, caveat, caveat, undefined]);
  });

  it.each([
    [10, 60, 70],
    [20, 83, 92],
    [30, 92, 99],
  ])(
    'covers a bot that scores 0 on one seed in ten, with %d seeds, in %d to %d%%',
    (n, ...ends) => {
      const scoreOf = () => (uniform() < 0.1 ? 0 : 1000 + 50 * normal());
      const { score } = coverage(() => gauntlet(n, scoreOf), { score: 900 });
      expect(score).toBeGreaterThan(ends[0]);
      expect(score).toBeLessThan(ends[1]);
    },
  );
});

describe('a round robin', () => {
  const setup = (seeds) => ({ game: 'galaxy', format: 'round-robin', seeds, opponents: [] });

  it('rates three wins in four about 191 points apart', () => {
    const games = play(setup(500), ['a', 'b'], (_, seed) => [
      { outcome: 'win' },
      { outcome: seed % 2 ? 'win' : 'loss' },
    ]);
    const [a, b] = standingsOf(...games).items;
    expect(a.rating - b.rating).toBeCloseTo(400 * Math.log10(3), 0);
  });

  it('gives a clean sweep a finite rating, and intervals with some width', () => {
    const sweep = play(setup(20), ['a', 'b', 'c'], () => bothSides(1, 0));
    const { items, comparisons } = standingsOf(...sweep);
    const [{ score, scoreLow, rating, ratingLow, ratingHigh }] = items;
    expect(score).toBe(1);
    expect(scoreLow).toBeLessThan(0.95);
    expect(rating - ratingLow).toBeGreaterThan(100);
    expect(ratingHigh).toBeLessThan(4000);
    expect(comparisons[0].low).toBeGreaterThan(0);
  });

  it('has no bounds with one seed', () => {
    const { items, comparisons } = standingsOf(
      ...play(setup(1), ['a', 'b'], () => bothSides(1, 0)),
    );
    expect(items[0]).toMatchObject({ scoreLow: null, scoreHigh: null, ratingHigh: null });
    expect(comparisons).toMatchObject([{ difference: 1, low: null, high: null }]);
  });

  it('has the same standings in whatever order its games were played', () => {
    const [field, matches] = play(setup(4), [...'abcde'], () => bothSides(0.6, 0));
    expect(standingsOf(field, random.shuffled(matches))).toEqual(standingsOf(field, matches));
  });
});

describe('the share of output', () => {
  const setup = (seeds) => ({ game: 'galaxy', format: 'gauntlet', seeds, opponents: ['easy'] });
  const lost = (playedPart, playedShare) => ({ outcome: 'loss', playedPart, playedShare });

  it.each([
    ['a win', { outcome: 'win' }, 0.1 + 0.75],
    ['a draw', { outcome: 'draw' }, 0.1 + 0.375],
    ['a loss', { outcome: 'loss' }, 0.1],
    ['a forfeit', { outcome: 'loss', endReason: 'timeout' }, 0.1],
    ['a stopped war, which is forfeited,', { outcome: 'draw', endReason: 'stopped' }, 0.1],
  ])('counts the cycles after %s as its outcome does', (_, result, outputShare) => {
    const game = { ...result, playedPart: 0.25, playedShare: 0.4 };
    const { items } = standingsOf(...play(setup(1), ['a'], () => [game, game]));
    expect(items[0].outputShare).toBeCloseTo(outputShare, 6);
  });

  it('is 0 for a war that was never played, and leaves one out until the end', () => {
    const [field, matches] = play(setup(1), ['a'], () => [lost(1, 0.4)]);
    const shareIn = (phase) => standingsOf({ ...field, phase }, matches).items[0].outputShare;
    expect([shareIn('running'), shareIn('finished')]).toEqual([0.4, 0.2]);
  });

  const losers = () =>
    play(setup(2), [...'abcd'], ({ entryId }, seed) => {
      const game = { a: lost(0.5, 0.2), b: lost(1, 0.45), c: lost(0.5, 0.2), d: lost(0, 0.5) }[
        entryId
      ];
      return [game, entryId === 'd' && seed === 0 ? { ...game, outcome: 'win' } : game];
    });
  const ranksOf = ({ items }) =>
    items.map(({ rank, name, outputShare }) => [rank, name, outputShare]);

  it('breaks ties in rank, and never outweighs the score', () => {
    expect(ranksOf(standingsOf(...losers()))).toEqual([
      [1, 'd', 0.25],
      [2, 'b', 0.45],
      [3, 'a', 0.1],
      [3, 'c', 0.1],
    ]);
  });

  it('is missing in a tournament of version 1, whose ties stay', () => {
    const [field, matches] = losers();
    expect(ranksOf(standingsOf({ ...field, rulesVersion: 1 }, matches))).toEqual([
      [1, 'd', undefined],
      [2, 'a', undefined],
      [2, 'b', undefined],
      [2, 'c', undefined],
    ]);
  });

  it.each([
    [5, 0.1, 0.5, 95],
    [20, 0, 0.5, 95],
    [20, 0.1, 0.5, 95],
    [20, 0.5, 0.5, 93],
    [100, 0.1, 0.5, 93],
    [20, 0.1, 0.1, 85],
  ])(
    'has an interval for %d seeds, a chance to win of %d and wars of %d of the limit, that holds in %d%% of runs',
    (seeds, winChance, playedPart, least) => {
      const playSeed = () => {
        const outcome = uniform() < winChance ? 'win' : 'loss';
        const game = { outcome, playedPart, playedShare: 0.2 + 0.2 * uniform() };
        return [game, game];
      };
      const truth = playedPart * 0.3 + (1 - playedPart) * winChance;
      let held = 0;
      for (let run = 0; run < RUNS; run++) {
        const [row] = standingsOf(...play(setup(seeds), ['a'], playSeed)).items;
        if (row.outputShareLow <= truth && truth <= row.outputShareHigh) held += 100 / RUNS;
      }
      expect(held).toBeGreaterThanOrEqual(least);
    },
  );
});

it("matches the table of Student's t", () => {
  const table = { 1: 12.706, 3: 3.182, 4: 2.776, 10: 2.228, 120: 1.98 };
  for (const [degrees, t] of Object.entries(table)) expect(tQuantile(+degrees)).toBeCloseTo(t, 2);
});
