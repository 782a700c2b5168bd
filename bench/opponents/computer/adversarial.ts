import { type Level, LEVELS } from '../../../src/engine/galaxy/computer/index.js';
import { STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { byScript, type Script } from './adversaries/family.js';
import { FAMILIES, SCRIPTS } from './adversaries/scripts.js';
import { type Figure, percent, record } from './figure.js';
import { byLevel, CONDITIONS, type Conditions, percentOf, playSeries } from './match.js';
import { searchScript } from './search.js';

const SEARCH_ROUNDS = 12;
/** The share of its games that `master` should win against any script, and `hard` against any without ships. */
const LEAST_WINS = { master: 95, hard: 75 };

/** The level's games against a script, in which it orders last, as it does on a server. */
function against(level: Level, script: Script, seeds: readonly number[], conditions: Conditions) {
  return playSeries(byLevel(level), byScript(script), seeds, { ...conditions, ordersLast: true });
}

/** Aid that is hidden from each of the level's plans should win no more often than the same aid sent openly. */
export function* timing(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  const { family, numbers } = SCRIPTS.blink;
  for (const level of LEVELS) {
    const [steady, blinking] = [0, STRATEGIES[level].interval].map((blinkPeriod) => {
      const script = { family, numbers: { ...numbers, blinkPeriod } };
      const games = against(level, script, seeds.slice(0, seeds.length / 4), conditions);
      return percentOf(games, ({ lost }) => lost);
    });
    yield {
      name: `blink beats ${level}`,
      measured: percent(blinking!),
      target: { text: `≤ ${percent(steady!)}`, isMet: blinking! <= steady! },
    };
  }
}

export function* againstMaster(
  seeds: readonly number[],
  conditions: Conditions,
): Generator<Figure> {
  for (const [name, script] of Object.entries(SCRIPTS)) {
    yield record(name, against('master', script, seeds, conditions), LEAST_WINS.master);
  }
}

export function* againstOthers(seeds: readonly number[]): Generator<Figure> {
  for (const level of ['easy', 'normal', 'hard'] as const) {
    for (const [name, script] of Object.entries(SCRIPTS)) {
      const games = against(level, script, seeds, CONDITIONS['sealed turns']);
      yield record(`${level} against ${name}`, games);
    }
  }
}

export function* searchMaster(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  for (const [name, scripts] of Object.entries(FAMILIES)) {
    yield* searched('master', name, Object.values(scripts), seeds, conditions);
  }
}

/** The search may change every number of the planner but those that would give it ships. */
export function* searchHard(seeds: readonly number[], conditions: Conditions): Generator<Figure> {
  const { ranges } = SCRIPTS['aid only'].family;
  const none = { min: 0, max: 0, step: 1 };
  const family = {
    ...SCRIPTS['aid only'].family,
    ranges: { ...ranges, shipShare: none, squat: none },
  };
  const starts = (['aid only', 'sniper', 'fortress'] as const).map((name) => {
    return { family, numbers: SCRIPTS[name].numbers };
  });
  yield* searched('hard', 'aid only', starts, seeds, conditions);
}

/** Searches for the level's worst rival, and plays it on galaxies that the search has not seen. */
function* searched(
  level: keyof typeof LEAST_WINS,
  name: string,
  starts: readonly Script[],
  seeds: readonly number[],
  conditions: Conditions,
): Generator<Figure> {
  const script = searchScript(byLevel(level), starts, conditions, SEARCH_ROUNDS);
  yield record(name, against(level, script, seeds, conditions), LEAST_WINS[level]);
  yield { name: `  ${JSON.stringify(script.numbers)}`, measured: '' };
}
