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
  const isVoid = match !== undefined && match.voidedAt > 0;
  const isUnderWay = match?.status === 'playing';
  const scored = isVoid || isUnderWay ? undefined : scorerOf(state, fixture)(fixture.round, match);
  const outcome = (hasStarted && scored?.outcome) || null;
  const notes = [
    seesNoteOf(visit, fixture, fixture.entryId) ? match?.notes.entry : undefined,
    seesNoteOf(visit, fixture, fixture.opponent) ? match?.notes.opponent : undefined,
  ];
  const ended = match ? 'finished' : 'unplayed';
  return {
    ...describeGame(state, fixture, { ...match, outcome }, notes),
    attempt: Math.floor(fixture.round / roundsOf(setup)) + 1,
    status: isVoid ? 'void' : isUnderWay ? 'playing' : scored ? ended : 'pending',
    counts: outcome !== null,
    reason: isVoid
      ? REASONS.void
      : scored && (hasStarted ? reasonOf(state, scored) : REASONS.neverStarted),
    gameId: match?.gameId,
    watchKey: mayWatch(visit, fixture, isUnderWay) ? match?.watchKey : undefined,
  };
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
