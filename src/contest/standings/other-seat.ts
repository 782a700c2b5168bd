import { otherSeatOf, type TournamentState } from '../tournament.js';
import type { Finished } from './scoring.js';

const REVERSED = { win: 'loss', loss: 'win', draw: 'draw', 'both-lost': 'both-lost' } as const;

/** A gauntlet whose opponents are all entries, turned round so that those are the ones ranked. */
export function fromOtherSeat(
  tournament: TournamentState,
  games: Finished[],
): [TournamentState, Finished[]] {
  const setup = { ...tournament.setup, ...otherSeatOf(tournament.setup) };
  const entries = tournament.entries.map((entry) => ({ ...entry, isOpponent: !entry.isOpponent }));
  return [{ ...tournament, setup, entries }, games.map(reversed)];
}

const reversed = (game: Finished): Finished => ({
  ...game,
  entryId: game.opponent,
  opponent: game.entryId,
  outcome: game.outcome && REVERSED[game.outcome],
  entryMs: game.opponentMs,
  entryTurns: game.opponentTurns,
  opponentMs: game.entryMs,
  opponentTurns: game.entryTurns,
});
