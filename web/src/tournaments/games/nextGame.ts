import { api, bodyOf } from '../../api/client.js';
import { gameNamed } from '../../app/games.js';
import type { Tournament } from '../types.js';

const WAIT_SECONDS = 20;

/**
 * Finds a game of the entrant's that is under way, or else begins one, which may mean waiting for
 * the start or for a rival. Gives its id, or nothing if all of the entrant's games have been played.
 */
export async function nextGame(
  tournament: Tournament,
  signal: AbortSignal,
): Promise<string | undefined> {
  // Asking for turns would take them from a bot that is playing these games, so look first.
  const query = { tournamentId: tournament.id, status: 'playing' as const, limit: 1 };
  const { kind } = gameNamed(tournament.game);
  const { items } = await bodyOf(api.GET(`/v1/${kind}`, { params: { query }, signal }));
  if (items[0]) return items[0].id;

  const params = { path: { id: tournament.id } };
  try {
    for (;;) {
      const body = { limit: 1, waitSeconds: WAIT_SECONDS };
      const call = api.POST('/v1/tournaments/{id}/turns', { params, body, signal });
      const { underWay, remaining, status } = await bodyOf(call);
      if (underWay[0] || (remaining === 0 && status !== 'open')) return underWay[0];
    }
  } finally {
    // Otherwise a rival could begin a game in the next seconds, with nobody here to play it.
    if (tournament.format === 'round-robin') {
      await api.POST('/v1/tournaments/{id}/turns', { params, body: { limit: 0 } });
    }
  }
}
