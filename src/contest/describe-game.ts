import { type Fixture, seedIndexOf, sidesOf } from './schedule.js';
import type { Competitor } from './standings/standings.dto.js';
import { type FixtureResult, OUTCOMES, scoreOf, type TournamentState } from './tournament.js';

type Entered = Pick<TournamentState, 'setup' | 'entries'>;

/** @param id an entry's id, or the name of a built-in opponent */
function competitorOf({ entries }: Entered, id: string): Competitor {
  const entry = entries.find((any) => any.id === id);
  return { entryId: entry?.id ?? null, name: entry?.name ?? id, builtIn: !entry };
}

/**
 * A game as a list of a tournament's games shows it.
 * @param notes those of the fixture's entry and of its opponent, as far as the reader may see them
 */
export function describeGame(
  tournament: Entered,
  fixture: Fixture,
  played: Partial<FixtureResult>,
  notes: (string | undefined)[],
) {
  const { setup } = tournament;
  const { outcome, score, secondScore = null, endReason = null } = played;
  const [side, otherSide] = sidesOf(setup, fixture.round);
  const [result, otherResult] = outcome ? OUTCOMES[outcome] : [];
  const [entry, opponent] = [fixture.entryId, fixture.opponent];
  const earnedBy = (seat: string) =>
    secondScore === null ? undefined : (scoreOf({ ...setup, seat }, played) ?? undefined);
  return {
    seedIndex: seedIndexOf(setup, fixture.round),
    players: [
      { ...competitorOf(tournament, entry), side, result, score: earnedBy(side), note: notes[0] },
      {
        ...competitorOf(tournament, opponent),
        side: otherSide,
        result: otherResult,
        score: earnedBy(otherSide),
        note: notes[1],
      },
    ],
    winner: outcome ? (result === 'win' ? side : otherResult === 'win' ? otherSide : 'draw') : null,
    score: score ?? undefined,
    endReason,
    note: notes.filter(Boolean).join('\n\n') || undefined,
  };
}
