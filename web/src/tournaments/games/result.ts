import { contestOf } from '../../app/games.js';
import { count } from '../../ui/words.js';
import { competitorName, joinFacts } from '../texts.js';
import type { Tournament, TournamentGame } from '../types.js';

const WITHOUT_RESULT: Partial<Record<string, string>> = {
  pending: 'Not begun',
  playing: 'Under way',
};

/** The endings that every game has. */
const END_REASONS: Partial<Record<string, string>> = {
  resigned: 'Resigned',
  timeout: 'Ran out of time',
  stopped: 'Stopped when the tournament finished',
};

function outcomeOf({ setup }: Tournament, game: TournamentGame): string {
  const { status, counts, players, score = 0 } = game;
  if (!counts) return WITHOUT_RESULT[status] ?? 'Not counted';
  const { twoSided, score: format } = contestOf(setup);
  if (!twoSided)
    return format.isShare ? format.text(players[0]?.score ?? 0) : count(score, 'point');
  const winner = players.find(({ result }) => result === 'win');
  if (winner) return `${competitorName(setup, winner)} won`;
  return players.every(({ result }) => result === 'loss') ? 'Both lost' : 'Draw';
}

/** How a game counts in the standings, and why. */
export function resultOf(tournament: Tournament, game: TournamentGame): string {
  const { reason, endReason } = game;
  const { endReasons } = contestOf(tournament.setup);
  const ending = endReason && (endReasons[endReason] ?? END_REASONS[endReason] ?? endReason);
  const why = reason?.replaceAll('`', '') ?? ending;
  // The reason for a void game says that it is one.
  return joinFacts(game.status !== 'void' && outcomeOf(tournament, game), why);
}
