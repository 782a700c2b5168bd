import { Random } from '../../../src/engine/random.js';
import { byScript, type Numbers, type Script } from './adversaries/family.js';
import { type Conditions, type Game, type Player, playSeries } from './match.js';

/** The search plays on seeds from here, which the figures do not use. */
const FIRST_SEED = 500_000;
/** Its games end early, because a long game costs the most to play. */
const MAX_CYCLES = 1200;
/** Each round keeps this many scripts, adds this many children of them, and plays all on fresh galaxies. */
const ROUND = { survivors: 3, children: 7, galaxies: 4 };
/** A script starts with this many rounds of par on its record, so that one lucky round cannot put it first. */
const PRIOR_ROUNDS = 2;

interface Candidate {
  readonly numbers: Numbers;
  /** By how much it has outscored the survivors that it played beside. */
  lead: number;
  rounds: number;
}

/** An evolutionary search for the script that does best against `level`, among the kin of `starts`. */
export function searchScript(
  level: Player,
  starts: readonly Script[],
  conditions: Conditions,
  rounds: number,
): Script {
  const { family } = starts[0]!;
  const random = new Random(FIRST_SEED, JSON.stringify([starts, conditions]));
  const options = { ...conditions, ordersLast: false, maxCycles: MAX_CYCLES };
  const rating = ({ lead, rounds }: Candidate) => lead / (rounds + PRIOR_ROUNDS);
  let survivors: Candidate[] = starts.map(({ numbers }) => ({ numbers, lead: 0, rounds: 0 }));
  for (let round = 0; round < rounds; round++) {
    const first = FIRST_SEED + round * ROUND.galaxies;
    const seeds = Array.from({ length: ROUND.galaxies }, (_, i) => first + i);
    const parent = () => random.pick(survivors).numbers;
    const children = Array.from({ length: ROUND.children }, () => {
      return { numbers: childOf(parent(), parent(), family, random), lead: 0, rounds: 0 };
    });
    const candidates = [...survivors, ...children];
    const points = candidates.map(({ numbers }) =>
      mean(playSeries(byScript({ family, numbers }), level, seeds, options).map(pointsFor)),
    );
    const par = mean(survivors.map(({ lead, rounds }, i) => points[i]! - lead / (rounds || 1)));
    candidates.forEach((candidate, i) => {
      candidate.lead += points[i]! - par;
      candidate.rounds++;
    });
    survivors = candidates.sort((a, b) => rating(b) - rating(a)).slice(0, ROUND.survivors);
  }
  return { family, numbers: survivors[0]!.numbers };
}

/** A draw counts as much as a win. Output and lasting long guide the search while no script gets either. */
function pointsFor({ lost, output, cycles }: Game): number {
  return (lost ? 0 : 0.4) + output + (0.1 * cycles) / MAX_CYCLES;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Mixes two scripts, and moves a fifth of the numbers: mostly by a few steps, and sometimes anywhere. */
function childOf(a: Numbers, b: Numbers, { ranges }: Script['family'], random: Random): Numbers {
  const child = { ...a };
  for (const [name, { min, max, step }] of Object.entries(ranges)) {
    let value = (random.chance(30) ? b : a)[name]!;
    if (random.chance(20)) {
      value = random.chance(25)
        ? min + step * random.between(0, Math.round((max - min) / step))
        : value + step * random.between(-4, 4);
    }
    child[name] = Number(Math.max(min, Math.min(max, value)).toFixed(2));
  }
  return child;
}
