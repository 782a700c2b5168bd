// Tournaments whose results are drawn at random, so that the entries' true strengths are known.
import { allPairs, gamesPerSeed, type Pair } from '../../src/contest/schedule.js';
import { MAX_SEEDS, type TournamentSetup } from '../../src/contest/setup.dto.js';
import { computeStandings } from '../../src/contest/standings/compute-standings.js';
import type { Finished } from '../../src/contest/standings/scoring.js';
import type { Standings } from '../../src/contest/standings/standings.dto.js';
import {
  defaultMargin,
  type Margin,
  SequentialTest,
  type Verdict,
} from '../../src/contest/standings/verdict.js';
import type { FixtureResult, TournamentState } from '../../src/contest/tournament.js';
import type { Random } from '../../src/engine/random.js';
import { runToEnd } from '../../src/engine/steps.js';

export type Results = Partial<FixtureResult>[];

/** Two entries, `a` and `b`. */
export interface Setting {
  setup: Pick<TournamentSetup, 'game' | 'seat' | 'format' | 'opponents'>;
  /** Draws a seed, and gives the results of each pair's games on it. */
  drawSeed: (random: Random) => (pair: Pair) => Results;
}

export const uniform = (random: Random): number => (random.below(2 ** 30) + 0.5) / 2 ** 30;

export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(uniform(random))) * Math.cos(2 * Math.PI * uniform(random));

/** Its mean is 1. */
export const logNormal = (random: Random, sigma: number): number =>
  Math.exp(sigma * normal(random) - sigma ** 2 / 2);

export function tournamentOf(setup: Partial<TournamentSetup>, names = ['a', 'b']): TournamentState {
  const entries = names.map((id) => ({ id, name: id }));
  return { setup: setup as TournamentSetup, rulesVersion: 2, phase: 'finished', entries };
}

export function gamesOfSeed(
  tournament: TournamentState,
  seed: number,
  resultsOf: (pair: Pair) => Results,
): Finished[] {
  const games: Finished[] = [];
  for (const pair of allPairs(tournament)) {
    const { entryId, opponent } = pair;
    let round = seed * gamesPerSeed(tournament.setup);
    for (const result of resultsOf(pair)) {
      games.push({ entryId, opponent, round: round++, ...result } as Finished);
    }
  }
  return games;
}

export function playFixed({ setup, drawSeed }: Setting, seeds: number, random: Random): Standings {
  const tournament = tournamentOf({ ...setup, seeds });
  const games: Finished[] = [];
  for (let seed = 0; seed < seeds; seed++) {
    games.push(...gamesOfSeed(tournament, seed, drawSeed(random)));
  }
  return runToEnd(computeStandings(tournament, games));
}

export function playUntilVerdict(
  { setup, drawSeed }: Setting,
  random: Random,
  margin?: Margin,
  maxSeeds = MAX_SEEDS,
): Verdict {
  const tournament = tournamentOf({ ...setup, seeds: MAX_SEEDS });
  const test = new SequentialTest(tournament, margin ?? defaultMargin(tournament.setup));
  for (let seed = 0; ; seed++) {
    const verdict = test.addSeed(gamesOfSeed(tournament, seed, drawSeed(random)));
    if (verdict.outcome !== 'undecided' || verdict.seeds === maxSeeds) return verdict;
  }
}

export const isReallyAhead = ({ comparisons }: Standings): boolean =>
  (comparisons[0]?.low ?? 0) > 0;

/** In how many of the runs, in percent, a trial is true. */
export function percentOf(runs: number, trial: () => boolean): number {
  let count = 0;
  for (let run = 0; run < runs; run++) count += Number(trial());
  return (100 * count) / runs;
}
