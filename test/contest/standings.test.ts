import { bothSides } from '../../bench/verdicts/settings.js';
import { Random } from '../../src/engine/random.js';
import { play, standingsOf } from './play.js';

let random;
beforeEach(() => (random = new Random(1, expect.getState().currentTestName)));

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
    expect(lowWith(2)).toBeLessThanOrEqual(0);
    expect(lowWith(5)).toBeGreaterThan(0);
  });

  it('has a caveat while an interval rests on few seeds', () => {
    const caveats = [1, 2, 19, 20].map((seeds) => alwaysScoring(seeds, { a: 9, b: 5 }).caveat);
    const caveat = expect.stringContaining('fewer than 20 seeds');
    expect(caveats).toEqual([undefined, caveat, caveat, undefined]);
  });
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
    const sweep = play(setup(20), ['a', 'b', 'c'], () => bothSides(1)(random));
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
      ...play(setup(1), ['a', 'b'], () => bothSides(1)(random)),
    );
    expect(items[0]).toMatchObject({ scoreLow: null, scoreHigh: null, ratingHigh: null });
    expect(comparisons).toMatchObject([{ difference: 1, low: null, high: null }]);
  });

  it('has the same standings in whatever order its games were played', () => {
    const [field, matches] = play(setup(4), [...'abcde'], () => bothSides(0.6)(random));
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
});
