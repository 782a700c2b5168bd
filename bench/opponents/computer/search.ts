import { Random } from '../../../src/engine/random.js';
import { RANGES, type ScriptParameters } from './adversaries/parameters.js';
import { byScript, type Game, type Player, playSeries } from './match.js';

/** The search plays on seeds from here, which neither the tuning of the levels nor the confirmation uses. */
const FIRST_SEED = 500_000;
/** Its games end sooner than the confirmation's, because a stalled game costs the most to play. */
const MAX_CYCLES = 2500;
/** Each round keeps this many scripts, adds this many mutations of them, and plays all on fresh galaxies. */
const ROUND = { survivors: 3, mutations: 9, galaxies: 4 };
/** A script starts with this many lost games on its record, so that one lucky round cannot put it first. */
const PRIOR_GAMES = 4;

interface Candidate {
  readonly script: ScriptParameters;
  points: number;
  games: number;
}

/** An evolutionary search for the script that wins most against `level`, starting from `start`. */
export function searchScript(
  level: Player,
  start: ScriptParameters,
  rounds: number,
): ScriptParameters {
  const random = new Random(FIRST_SEED, JSON.stringify(start));
  const rating = ({ points, games }: Candidate) => points / (games + PRIOR_GAMES);
  let survivors: Candidate[] = [{ script: start, points: 0, games: 0 }];
  for (let round = 0; round < rounds; round++) {
    const seeds = Array.from(
      { length: ROUND.galaxies },
      (_, i) => FIRST_SEED + round * ROUND.galaxies + i,
    );
    const mutations = Array.from({ length: ROUND.mutations }, () => {
      return { script: mutate(random.pick(survivors).script, random), points: 0, games: 0 };
    });
    const candidates = [...survivors, ...mutations];
    for (const candidate of candidates) {
      const options = { ordersLast: false, maxCycles: MAX_CYCLES };
      for (const game of playSeries(byScript(candidate.script), level, seeds, options)) {
        candidate.points += pointsFor(game);
        candidate.games++;
      }
    }
    survivors = candidates.sort((a, b) => rating(b) - rating(a)).slice(0, ROUND.survivors);
  }
  return survivors[0]!.script;
}

/** Lasting long earns a little, which guides the search while no script wins yet. */
function pointsFor({ won, cycles }: Game): number {
  return won ? 1 : (0.2 * cycles) / MAX_CYCLES;
}

/** Moves about a quarter of the numbers: mostly by a few steps, and sometimes anywhere in their range. */
function mutate(script: ScriptParameters, random: Random): ScriptParameters {
  const mutation = { ...script };
  for (const name of Object.keys(RANGES) as (keyof ScriptParameters)[]) {
    if (!random.chance(25)) continue;
    const { min, max, step } = RANGES[name];
    const value = random.chance(25)
      ? min + step * random.between(0, Math.round((max - min) / step))
      : script[name] + step * random.between(-4, 4);
    mutation[name] = Number(Math.max(min, Math.min(max, value)).toFixed(2));
  }
  return mutation;
}
