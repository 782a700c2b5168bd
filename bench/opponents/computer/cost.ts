import { type Level, LEVELS, playComputer } from '../../../src/engine/galaxy/computer/index.js';
import {
  DEFAULT_PARAMETERS,
  FACTIONS,
  Galaxy,
  generateMap,
  RULES,
} from '../../../src/engine/galaxy/index.js';
import type { Figure } from './figure.js';
import { MAX_CYCLES } from './match.js';

const TARGET_MS = 0.03;
const GALAXIES = 50;

export function* cost(seeds: readonly number[]): Generator<Figure> {
  for (const level of LEVELS) {
    const ms = msACycle(level, seeds.slice(0, GALAXIES));
    const target = { text: `< ${TARGET_MS} ms`, isMet: ms < TARGET_MS };
    yield { name: level, measured: `${ms.toFixed(4)} ms`, ...(level === 'normal' && { target }) };
  }
}

/**
 * The CPU time of whole games of a level against itself, for one seat and one cycle. It errs on the
 * high side: the orders' execution is in it, and half of the cycle's.
 */
function msACycle(level: Level, seeds: readonly number[]): number {
  const galaxies = seeds.map((seed) => {
    const map = generateMap({ ...DEFAULT_PARAMETERS, seed });
    return { seed, galaxy: new Galaxy({ map, rules: RULES, maxCycles: MAX_CYCLES }) };
  });
  let turns = 0;
  const start = process.cpuUsage();
  for (const { seed, galaxy } of galaxies) {
    while (!galaxy.outcome) {
      for (const faction of FACTIONS) {
        playComputer(
          galaxy,
          { faction, level, seed },
          (order) => galaxy.give(faction, order).result,
        );
        turns++;
      }
      galaxy.runCycle();
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / turns;
}
