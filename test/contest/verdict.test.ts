import {
  ABOVE_MARGIN,
  always,
  bothSides,
  EQUAL,
  gauntlet,
  maze,
  roundRobin,
  UNEQUAL,
} from '../../bench/verdicts/settings.js';
import { percentOf, playUntilVerdict, tournamentOf } from '../../bench/verdicts/simulation.js';
import { seedIndexOf } from '../../src/contest/schedule.js';
import { SequentialTest } from '../../src/contest/standings/verdict.js';
import { Random } from '../../src/engine/random.js';
import { play, standingsOf } from './play.js';

const NO_MARGIN = { amount: 0, isPercent: false };

let random;
beforeEach(() => (random = new Random(1, expect.getState().currentTestName)));

const steady = (a, b) =>
  maze(
    () => a,
    () => b,
  );
const bothLost = () => [{ outcome: 'both-lost' }, { outcome: 'both-lost' }];

describe('in simulated runs', () => {
  const percentWith = (outcome, setting, margin, maxSeeds) =>
    percentOf(200, () => playUntilVerdict(setting, random, margin, maxSeeds).outcome === outcome);

  // The benchmark plays every setting, and to the last seed.
  it.each([
    'one very skewed',
    '0 once in 5, no noise',
    '0 once in 20, 5% noise',
    'half once in 20, 2% noise',
    'round robin, sides alike',
    'gauntlet, lost once in 4',
  ])('equal bots are called different in at most 6%%: %s', (name) => {
    expect(percentWith('ahead', EQUAL[name], NO_MARGIN, 120)).toBeLessThanOrEqual(6);
  });

  it.each(['0.5 sd of 50', '0.5 sd of 300', 'round robin, 67% wins (0.5 sd)'])(
    'half a standard deviation is called within 100 seeds in 95%%: %s',
    (name) => {
      expect(percentWith('ahead', UNEQUAL[name], undefined, 100)).toBeGreaterThanOrEqual(95);
    },
  );

  it.each(['half once in 20, else alike', 'round robin, won once in 9, else drawn'])(
    'a difference above the margin is called equal in at most 6%%: %s',
    (name) => {
      expect(percentWith('equal', ABOVE_MARGIN[name], undefined, 120)).toBeLessThanOrEqual(6);
    },
  );
});

it.each([
  ['score 500', steady(500, 500), 80],
  ['score 0', steady(0, 0), 80],
  ['draw', roundRobin(always('draw')), 39],
  ['both forfeit', roundRobin(bothLost), 39],
  ['lose to the computer', gauntlet(always('loss'), always('loss')), 39],
])('calls bots equal that always %s', (_, setting, seeds) => {
  expect(playUntilVerdict(setting, random)).toMatchObject({ outcome: 'equal', seeds });
  expect(playUntilVerdict(setting, random, NO_MARGIN)).toMatchObject({
    outcome: 'equal',
    seeds: 80,
  });
});

it.each([
  [steady(120, 10), 'a', 110, 4],
  [steady(10, 120), 'b', 110, 4],
  [roundRobin(always('loss')), 'b', 1, 8],
])(
  'names the leader of a huge difference within a few seeds (%#)',
  (setting, entryId, difference, seeds) => {
    expect(playUntilVerdict(setting, random)).toMatchObject({
      outcome: 'ahead',
      entryId,
      difference,
      seeds,
    });
  },
);

it('has no bounds after one seed', () => {
  expect(playUntilVerdict(steady(9, 0), random, undefined, 1)).toMatchObject({
    outcome: 'undecided',
    low: null,
    high: null,
  });
});

it.each([
  [steady(300, 100), { amount: 5, isPercent: true }, 10],
  [steady(300, 100), { amount: 5, isPercent: false }, 5],
  [roundRobin(always('win')), { amount: 5, isPercent: true }, 0.05],
])('gives the margin in the unit of the score (%#)', (setting, margin, applied) => {
  expect(playUntilVerdict(setting, random, margin).margin).toBe(applied);
});

it.each([
  { game: 'maze', format: 'gauntlet', opponents: ['chase', 'pack'] },
  { game: 'galaxy', format: 'gauntlet', opponents: ['easy', 'hard'] },
  { game: 'galaxy', format: 'round-robin', opponents: ['easy'] },
])('has the difference of the standings, in whatever order it gets the games of %j', (base) => {
  const setup = { ...base, seeds: 12 };
  const [field, matches] = play(setup, ['a', 'b'], (_, seed) => {
    if (setup.game === 'maze') return [{ outcome: 'loss', score: random.below(1000) }];
    return seed === 3 ? bothLost() : bothSides(0.6, 0, 0.2)(random);
  });
  const test = new SequentialTest(field, NO_MARGIN);
  const verdicts = Array.from({ length: setup.seeds }, (_, seed) =>
    test.addSeed(
      random.shuffled(matches.filter(({ round }) => seedIndexOf(setup, round) === seed)),
    ),
  );
  const [{ entryId, otherEntryId, difference }] = standingsOf(field, matches).comparisons;
  expect(verdicts.at(-1)).toMatchObject({ seeds: 12, entryId, otherEntryId, difference });
});

it('refuses any number of entries but two', () => {
  for (const names of [['a'], ['a', 'b', 'c']]) {
    const tournament = tournamentOf({ game: 'maze' }, names);
    expect(() => new SequentialTest(tournament, NO_MARGIN)).toThrow('two entries');
  }
});
