// How each game of the schedule counts, whether it was played to its end, stopped or never begun.
import { isForfeit } from '../../engine/early-end.js';
import type { Steps } from '../../engine/steps.js';
import { allPairs, type Fixture, pairKey, roundsOf } from '../schedule.js';
import type { TournamentSetup } from '../setup.dto.js';
import {
  contestOf,
  type FixtureOutcome,
  type FixtureResult,
  type Outcome,
  type TournamentState,
} from '../tournament.js';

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

/** Yields between pairs, so that a caller can pause. */
export function* scoreGames(tournament: TournamentState, matches: Finished[]): Steps<ScoredGame[]> {
  const { setup, phase } = tournament;
  // A game that was stopped has a score so far, but no winner.
  const countsIfStopped = countsOwnScore(setup);
  const byPair = new Map<string, Finished[]>();
  const completed = new Map<string, number>();
  for (const [index, match] of matches.entries()) {
    if (index % 1000 === 0) yield;
    const key = pairKey(match);
    const rounds = byPair.get(key) ?? [];
    byPair.set(key, rounds);
    rounds[match.round] = match;
    if (match.endReason === 'stopped') continue;
    for (const id of [match.entryId, match.opponent])
      completed.set(id, (completed.get(id) ?? 0) + 1);
  }

  /** Whoever has completed fewer games loses the rest, so nobody gains by leaving while ahead. */
  const byDefault = (entryId: string, opponent: string): Outcome | null => {
    if (setup.opponents.includes(opponent)) return 'loss';
    const lead = (completed.get(entryId) ?? 0) - (completed.get(opponent) ?? 0);
    return lead === 0 ? null : lead > 0 ? 'win' : 'loss';
  };

  const games: ScoredGame[] = [];
  for (const { entryId, opponent } of allPairs(tournament)) {
    yield;
    const rounds = byPair.get(pairKey({ entryId, opponent })) ?? [];
    for (let round = 0; round < roundsOf(setup); round++) {
      const match = rounds[round];
      const counts = match?.outcome && (match.endReason !== 'stopped' || countsIfStopped);
      if (!match && phase !== 'finished') continue;
      const outcome = counts ? match.outcome : byDefault(entryId, opponent);
      const isForfeited = !counts || isForfeit(match.endReason);
      games.push({ entryId, opponent, round, outcome, isForfeit: isForfeited, match });
    }
  }
  return games;
}
