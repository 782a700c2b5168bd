// How each game of the schedule counts, whether it was played to its end, stopped or never begun.
import { isForfeit } from '../../engine/early-end.js';
import type { Steps } from '../../engine/steps.js';
import { allPairs, type Fixture, fixtureKey, type Pair, pairKey, roundsOf } from '../schedule.js';
import type { TournamentSetup } from '../setup.dto.js';
import {
  contestOf,
  type FixtureOutcome,
  type FixtureResult,
  type TournamentState,
} from '../tournament.js';
import { outcomeByAbsence } from './absence.js';

export const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** Whether a game counts as its own score, and not as the points for its outcome. */
export const countsOwnScore = (setup: TournamentSetup): boolean =>
  contestOf(setup).rankedBy !== 'wins';

export type Finished = Fixture & FixtureResult;

export interface ScoredGame extends Fixture {
  /** How it counts for the entry. Null if it is left out. */
  outcome: FixtureOutcome | null;
  /** Whether each loser forfeited it. */
  isForfeit: boolean;
  /** Absent if the game was never begun. */
  match?: Finished;
}

/** Scores one of a pair's games. It gives `undefined` for one that can still be played. */
export type PairScorer = (round: number, match?: Finished) => ScoredGame | undefined;

/** The standings and the list of games both ask this, so that a game has one result. */
export function scorerOf(
  { setup, entries, phase, voided }: TournamentState,
  pair: Pair,
): PairScorer {
  const { entryId, opponent } = pair;
  const [first, second] = [entryId, opponent].map((id) => entries.find((entry) => entry.id === id));
  const isOver =
    phase === 'finished' || [first, second].every((entry) => !entry || entry.endedAt !== undefined);
  const byAbsence = isOver && first && second ? outcomeByAbsence(first, second) : null;
  // Nobody is told that a rival's game was voided, so nobody can be blamed for not playing it again.
  const ifUnfinished = (round: number) =>
    !second ? 'loss' : voided?.has(fixtureKey({ ...pair, round })) ? null : byAbsence;
  // A game that was stopped has a score so far, but no winner.
  const countsIfStopped = countsOwnScore(setup);

  return (round, match) => {
    if (!match && !isOver) return undefined;
    const counts = match?.outcome && (match.endReason !== 'stopped' || countsIfStopped);
    const outcome = counts ? match.outcome : ifUnfinished(round);
    const isForfeited = !counts || isForfeit(match.endReason);
    return { entryId, opponent, round, outcome, isForfeit: isForfeited, match };
  };
}

/** Yields between pairs, so that a caller can pause. */
export function* scoreGames(tournament: TournamentState, matches: Finished[]): Steps<ScoredGame[]> {
  const byPair = new Map<string, Finished[]>();
  for (const [index, match] of matches.entries()) {
    if (index % 1000 === 0) yield;
    const key = pairKey(match);
    const rounds = byPair.get(key) ?? [];
    byPair.set(key, rounds);
    rounds[match.round] = match;
  }

  const games: ScoredGame[] = [];
  for (const pair of allPairs(tournament)) {
    yield;
    const [score, rounds] = [scorerOf(tournament, pair), byPair.get(pairKey(pair))];
    for (let round = 0; round < roundsOf(tournament.setup); round++) {
      const game = score(round, rounds?.[round]);
      if (game) games.push(game);
    }
  }
  return games;
}
