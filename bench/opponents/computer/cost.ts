import { type Level, LEVELS } from '../../../src/engine/galaxy/computer/index.js';
import { DEFAULT_PARAMETERS, FACTIONS, generateMap } from '../../../src/engine/galaxy/index.js';
import type { Figure } from './figure.js';
import { byLevel, play } from './match.js';
import type { Bot } from './bots.js';

const TARGET_MS: Partial<Record<Level, number>> = { normal: 0.03, master: 0.1 };
const LARGEST = { systems: 8, planetsPerSystem: { min: 10, max: 10 } };

export function* cost(seeds: readonly number[]): Generator<Figure> {
  for (const level of LEVELS) {
    const ms = msACycle(level, seeds);
    const limit = TARGET_MS[level];
    const target = limit ? { text: `< ${limit} ms`, isMet: ms < limit } : undefined;
    yield { name: level, measured: `${ms.toFixed(4)} ms`, target };
  }
  const few = seeds.slice(0, Math.ceil(seeds.length / 10));
  yield {
    name: 'master, 80 planets',
    measured: `${msACycle('master', few, LARGEST).toFixed(4)} ms`,
  };
  const steps = stepTimes(few);
  const slow = steps[Math.floor(steps.length * 0.999)]!;
  yield {
    name: 'master between two pauses, 80 planets, 99.9th percentile',
    measured: `${slow.toFixed(2)} ms`,
  };
}

/**
 * The processor time of whole games of a level against itself, for one seat and one cycle. It errs on
 * the high side, because it includes carrying out the orders and half of running the cycle.
 */
function msACycle(level: Level, seeds: readonly number[], parameters = {}): number {
  const games = seeds.map((seed) => ({
    seed,
    map: generateMap({ ...DEFAULT_PARAMETERS, ...parameters, seed }),
  }));
  let turns = 0;
  const start = process.cpuUsage();
  for (const { seed, map } of games) {
    const bots = FACTIONS.map((faction) => byLevel(level)({ faction, seed }));
    turns += FACTIONS.length * play(map, bots, 'red').cycles;
  }
  return msSince(start) / turns;
}

/** The processor time of each piece of work for which `master` holds the thread, in ascending order. */
function stepTimes(seeds: readonly number[]): number[] {
  const times: number[] = [];
  const timed = (bot: Bot): Bot => ({
    ...bot,
    *play(known, give) {
      let start = process.cpuUsage();
      for (const step of bot.play(known, give)) {
        times.push(msSince(start));
        yield step;
        start = process.cpuUsage();
      }
    },
  });
  for (const seed of seeds) {
    const bots = FACTIONS.map((faction) => timed(byLevel('master')({ faction, seed })));
    play(generateMap({ ...DEFAULT_PARAMETERS, ...LARGEST, seed }), bots, 'red');
  }
  return times.sort((a, b) => a - b);
}

function msSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
