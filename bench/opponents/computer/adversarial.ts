import { type Level, LEVELS } from '../../../src/engine/galaxy/computer/index.js';
import { STRATEGIES } from '../../../src/engine/galaxy/computer/levels.js';
import { type Script, SCRIPTS } from './adversaries/parameters.js';
import { type Figure, percent, record } from './figure.js';
import { byLevel, byScript, type Conditions, percentOf, playSeries } from './match.js';
import { searchScript } from './search.js';

/** The share of the galaxies that a pairing plays where there are many pairings. */
const SMALL_SHARE = 1 / 8;
const SEARCH_ROUNDS = 6;
const SEARCH_STARTS = [
  'aid only',
  'blink',
  'raiders',
  'early raider',
  'small raiders',
  'ship rush',
  'big fleet',
  'turtle',
] as const;
/** The share of its games that `master` should win against any script. */
const MASTER_WINS = 65;

const TIMING_CONDITIONS: Record<string, Conditions> = {
  open: {},
  fog: { visibility: 'fog' },
  'sealed turns of 25': { visibility: 'sealed', cyclesPerTurn: 25 },
};

function some(seeds: readonly number[]): readonly number[] {
  return seeds.slice(0, Math.ceil(seeds.length * SMALL_SHARE));
}

/** The level's games against a script, in which it orders last, as it does on a server. */
function against(level: Level, script: Script, seeds: readonly number[], conditions?: Conditions) {
  return playSeries(byLevel(level), byScript(script), seeds, { ...conditions, ordersLast: true });
}

/** Aid that is hidden from each of the level's plans should win no more often than the same aid sent openly. */
export function* timing(seeds: readonly number[]): Generator<Figure> {
  for (const [name, conditions] of Object.entries(TIMING_CONDITIONS)) {
    for (const level of LEVELS) {
      const [steady, blinking] = [0, STRATEGIES[level].interval].map((blinkPeriod) => {
        const games = against(level, { ...SCRIPTS.blink, blinkPeriod }, some(seeds), conditions);
        return percentOf(games, ({ lost }) => lost);
      });
      yield {
        name: `blink beats ${level}, ${name}`,
        measured: percent(blinking!),
        target: { text: `≤ ${percent(steady!)}`, isMet: blinking! <= steady! },
      };
    }
  }
}

export function* fixedScripts(seeds: readonly number[]): Generator<Figure> {
  for (const level of LEVELS) {
    for (const [name, script] of Object.entries(SCRIPTS)) {
      // The spoiler plays only for a draw, and the rules let it force one.
      const least = level === 'master' && name !== 'spoiler' ? MASTER_WINS : undefined;
      yield record(`${level} against ${name}`, against(level, script, some(seeds)), least);
    }
  }
}

/**
 * Searches from each script for the numbers that do best against the level, and tries what it found on
 * a few other galaxies. The one that wins most is then confirmed on seeds that it has not played.
 */
export function searchedScripts(level: Level): (seeds: readonly number[]) => Generator<Figure> {
  return function* (seeds) {
    const trialSeeds = some(seeds).map((seed) => seed + seeds.length);
    const found: { name: string; script: Script; wins: number }[] = [];
    for (const name of SEARCH_STARTS) {
      const script = searchScript(byLevel(level), SCRIPTS[name], SEARCH_ROUNDS);
      const games = against(level, script, trialSeeds);
      yield record(`${level} against searched ${name}`, games);
      found.push({ name, script, wins: percentOf(games, ({ lost }) => lost) });
    }
    const { name, script } = found.sort((a, b) => b.wins - a.wins)[0]!;
    const least = level === 'master' ? MASTER_WINS : undefined;
    yield record(`confirmed: against searched ${name}`, against(level, script, seeds), least);
    yield { name: `  ${JSON.stringify(script)}`, measured: '' };
  };
}
