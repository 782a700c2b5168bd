import { gamesOfSeed, tournamentOf } from '../../bench/verdicts/simulation.js';
import { computeStandings } from '../../src/contest/standings/compute-standings.js';
import { runToEnd } from '../../src/engine/steps.js';

/** Plays every game. `playSeed` gives the results of a pair's games on one seed. */
export function play(setup, names, playSeed) {
  const field = tournamentOf(setup, names);
  const matches = Array.from({ length: setup.seeds }, (_, seed) =>
    gamesOfSeed(field, seed, (pair) => playSeed(pair, seed)),
  );
  return [field, matches.flat()];
}

export const standingsOf = (field, matches) => runToEnd(computeStandings(field, matches));
