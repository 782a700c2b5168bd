import type { Outcome } from '../../src/contest/tournament.js';
import type { Random } from '../../src/engine/random.js';
import { logNormal, normal, type Results, type Setting, uniform } from './simulation.js';

type Draw<Value> = (random: Random) => Value;

export const maze = (a: Draw<number>, b: Draw<number>): Setting => ({
  setup: { game: 'maze', format: 'gauntlet', opponents: ['pack'] },
  drawSeed: (random) => (pair) => [
    { outcome: 'loss', score: (pair.entryId === 'a' ? a : b)(random) },
  ],
});

const ghosts = (a: Draw<number>, b: Draw<number>): Setting => ({
  setup: { game: 'maze', seat: 'ghosts', format: 'gauntlet', opponents: ['expert'] },
  drawSeed: (random) => (pair) => [
    { outcome: 'win', secondScore: (pair.entryId === 'a' ? a : b)(random) },
  ],
});

export const gauntlet = (a: Draw<Results>, b: Draw<Results>): Setting => ({
  setup: { game: 'galaxy', format: 'gauntlet', opponents: ['hard'] },
  drawSeed: (random) => (pair) => (pair.entryId === 'a' ? a : b)(random),
});

export const roundRobin = (a: Draw<Results>): Setting => ({
  setup: { game: 'galaxy', format: 'round-robin', opponents: [] },
  drawSeed: (random) => () => a(random),
});

export const around =
  (mean: number, deviation: number): Draw<number> =>
  (random) =>
    Math.max(0, mean + deviation * normal(random));

const skewed =
  (mean: number, sigma: number): Draw<number> =>
  (random) =>
    mean * logNormal(random, sigma);

export const onceIn =
  <Value>(seeds: number, rare: Draw<Value>, usual: Draw<Value>): Draw<Value> =>
  (random) =>
    (random.below(seeds) === 0 ? rare : usual)(random);

export const always =
  (first: Outcome, second = first): Draw<Results> =>
  () => [{ outcome: first }, { outcome: second }];

/** Both sides of a seed. With the chance `tied`, the seed decides them both alike. */
export const bothSides =
  (winChance: number, tied = 0, drawChance = 0): Draw<Results> =>
  (random) => {
    const game = (): Results[number] => {
      if (drawChance > 0 && uniform(random) < drawChance) return { outcome: 'draw' };
      return { outcome: uniform(random) < winChance ? 'win' : 'loss' };
    };
    const first = game();
    return [first, uniform(random) < tied ? first : game()];
  };

/** `a` scores `factor` times its usual on one seed in `seeds`, and `b` steadily has the same mean. */
const rareScore = (seeds: number, factor: number, sigma: number): Setting =>
  maze(
    onceIn(seeds, skewed(1000 * factor, sigma), skewed(1000, sigma)),
    skewed(1000 * (1 + (factor - 1) / seeds), sigma),
  );

const alike = <Value>(setting: (a: Value, b: Value) => Setting, both: Value) => setting(both, both);
const oftenZero = (seeds: number) => onceIn(seeds, () => 0, around(1000, 20));

/** In each of these the two entries have the same true mean. */
export const EQUAL: Record<string, Setting> = {
  'normal, sd 10': alike(maze, around(1000, 10)),
  'normal, sd 500': alike(maze, around(1000, 500)),
  'both skewed': alike(maze, skewed(1000, 1)),
  'one skewed': maze(skewed(1000, 0.5), () => 1000),
  'one very skewed': maze(skewed(1000, 1), () => 1000),
  'both 0 once in 2': alike(maze, oftenZero(2)),
  'both 0 once in 5': alike(maze, oftenZero(5)),
  'both 0 once in 20': alike(maze, oftenZero(20)),
  ...Object.fromEntries(
    [5, 10, 20].flatMap((seeds): [string, Setting][] => [
      [`0 once in ${seeds}, no noise`, rareScore(seeds, 0, 0)],
      [`0 once in ${seeds}, 5% noise`, rareScore(seeds, 0, 0.05)],
      [`0 once in ${seeds}, 20% noise`, rareScore(seeds, 0, 0.2)],
      [`half once in ${seeds}, 2% noise`, rareScore(seeds, 0.5, 0.02)],
      [`double once in ${seeds}, 5% noise`, rareScore(seeds, 2, 0.05)],
      [
        `round robin, lost once in ${seeds}`,
        roundRobin(onceIn(seeds, always('loss'), bothSides(seeds / (seeds - 1) / 2))),
      ],
    ]),
  ),
  'ghosts, sd 0.1': alike(ghosts, around(0.5, 0.1)),
  'ghosts, all or nothing': ghosts(
    onceIn(
      2,
      () => 0,
      () => 0.9,
    ),
    around(0.45, 0.02),
  ),
  'ghosts, 0 once in 5': ghosts(
    onceIn(5, () => 0, around(0.85, 0.02)),
    around(0.68, 0.02),
  ),
  'ghosts, 0 once in 20': ghosts(
    onceIn(20, () => 0, around(0.8, 0.02)),
    around(0.76, 0.02),
  ),
  'ghosts, 1 once in 20': ghosts(
    onceIn(20, () => 1, around(0.2, 0.02)),
    around(0.24, 0.02),
  ),
  'round robin': roundRobin(bothSides(0.5)),
  'round robin, sides alike': roundRobin(bothSides(0.5, 1)),
  'round robin, 90% draws': roundRobin(bothSides(0.5, 0.5, 0.9)),
  'gauntlet, 30% draws': alike(gauntlet, bothSides(0.5, 0.5, 0.3)),
  'gauntlet, 90% wins, sides alike': alike(gauntlet, bothSides(0.9, 1)),
  'gauntlet, lost once in 4': gauntlet(
    onceIn(4, always('loss'), always('win')),
    always('win', 'draw'),
  ),
  'gauntlet, lost once in 20': gauntlet(onceIn(20, always('loss'), always('win')), bothSides(0.95)),
};

/** These are equal too, but their rare seeds are larger or rarer than a method allows for. */
export const BEYOND_LIMITS: Record<string, Setting> = {
  'triple once in 20, 5% noise': rareScore(20, 3, 0.05),
  'five times once in 20, 5% noise': rareScore(20, 5, 0.05),
  '0 once in 50, 2% noise': rareScore(50, 0, 0.02),
};

/** `a` leads by this many standard deviations of the difference on one seed. */
const leadOf = (deviations: number, deviation: number): Setting =>
  maze(
    around(1000 + deviations * deviation, deviation / Math.SQRT2),
    around(1000, deviation / Math.SQRT2),
  );

/** In each of these `a` is better. */
export const UNEQUAL: Record<string, Setting> = {
  '0.2 sd of 300': leadOf(0.2, 300),
  '0.5 sd of 50': leadOf(0.5, 50),
  '0.5 sd of 100': leadOf(0.5, 100),
  '0.5 sd of 300': leadOf(0.5, 300),
  '1 sd of 300': leadOf(1, 300),
  '1.3 times the score': maze(skewed(1300, 0.1), skewed(1000, 0.1)),
  '4 times the score': maze(skewed(4000, 0.2), skewed(1000, 0.2)),
  'round robin, 55% wins': roundRobin(bothSides(0.55)),
  'round robin, 67% wins (0.5 sd)': roundRobin(bothSides(2 / 3)),
  'round robin, 90% wins': roundRobin(bothSides(0.9)),
  'round robin, all wins': roundRobin(always('win')),
  'gauntlet, 62% and 38% (0.5 sd)': gauntlet(bothSides(0.621), bothSides(0.379)),
};

/** In each of these the true difference is just above the default margin. */
export const ABOVE_MARGIN: Record<string, Setting> = {
  'normal, sd 100': leadOf(0.21, 100),
  'half once in 20, else alike': maze(
    () => 1000,
    onceIn(
      20,
      () => 500,
      () => 1000,
    ),
  ),
  'round robin, 55.5% wins': roundRobin(bothSides(0.555)),
  'round robin, won once in 9, else drawn': roundRobin(onceIn(9, always('win'), always('draw'))),
};
