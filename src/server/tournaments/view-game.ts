import { describeGame } from '../../contest/describe-game.js';
import { type Fixture, roundsOf } from '../../contest/schedule.js';
import { countsOwnScore, type ScoredGame, scorerOf } from '../../contest/standings/scoring.js';
import type { TournamentState } from '../../contest/tournament.js';
import { mayWatch, seesNoteOf, type Visit } from './access.js';
import type { TournamentGame } from './dto/tournament-game.dto.js';
import type { MatchRow } from './entities/match.entity.js';

const REASONS = {
  void: 'Void: it counts nowhere, and is played again with new luck.',
  neverStarted: 'The tournament was never started, so it does not count.',
  timeout:
    'No answer reached the server in time. `starmaze bot` resigns for a slow bot, so with it, this means a lost connection or machine.',
  resigned: 'A side gave up. If its bot failed or was too slow, its note says so.',
};

/** @param state has the names that the caller may see */
export function viewGame(
  visit: Visit,
  state: TournamentState,
  fixture: Fixture,
  match?: MatchRow,
): TournamentGame {
  const { setup, hasStarted } = visit.tournament;
  const { status, outcome = null, reason } = statusOfGame(state, hasStarted === 1, fixture, match);
  const notes = [
    seesNoteOf(visit, fixture, match?.notes.entryBy) ? match?.notes.entry : undefined,
    seesNoteOf(visit, fixture, match?.notes.opponentBy) ? match?.notes.opponent : undefined,
  ];
  return {
    ...describeGame(state, fixture, { ...match, outcome }, notes),
    attempt: Math.floor(fixture.round / roundsOf(setup)) + 1,
    status,
    counts: outcome !== null,
    reason,
    gameId: match?.gameId,
    watchKey: mayWatch(visit, fixture, status === 'playing') ? match?.watchKey : undefined,
  };
}

/** Where a game stands, how it counts, and why. */
function statusOfGame(
  state: TournamentState,
  hasStarted: boolean,
  fixture: Fixture,
  match?: MatchRow,
): Pick<TournamentGame, 'status' | 'reason'> & Partial<Pick<ScoredGame, 'outcome'>> {
  if (match?.voidedAt) return { status: 'void', reason: REASONS.void };
  if (match?.status === 'playing') return { status: 'playing' };
  const scored = scorerOf(state, fixture)(fixture.round, match);
  if (!scored) return { status: 'pending' };
  const status = match ? 'finished' : 'unplayed';
  if (!hasStarted) return { status, reason: REASONS.neverStarted };
  return { status, outcome: scored.outcome, reason: reasonOf(state, scored) };
}

function reasonOf({ setup }: TournamentState, { match, outcome, opponent }: ScoredGame) {
  const { endReason = null } = match ?? {};
  if (endReason === 'timeout' || endReason === 'resigned') return REASONS[endReason];
  if (match && endReason !== 'stopped') return undefined;

  const stopped = match?.outcome ? 'Stopped at the end' : 'Its stored data is damaged';
  const what = match ? stopped : 'Not played before the end';
  if (match?.outcome && countsOwnScore(setup)) return `${what}, so it counts as it stood.`;
  if (setup.opponents.includes(opponent)) return `${what}, so it is forfeited.`;
  return outcome
    ? `${what}. It is forfeited by the one who was not asking for turns while the other was.`
    : `${what}. It is left out, since neither is to blame.`;
}
