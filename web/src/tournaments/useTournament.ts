import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { cache } from '../api/cache.js';
import { api, bodyOf } from '../api/client.js';
import { isRefusal } from '../api/Refusal.js';
import type { Tournament } from './types.js';

export const REFRESH_MS = 2000;

/** Follows a tournament until it has finished, or can no longer be seen. */
export function useTournament(id: string, watchKey?: string) {
  const params = { path: { id }, query: { watchKey } };
  return useQuery({
    queryKey: ['tournament', id, watchKey],
    queryFn: () => bodyOf(api.GET('/v1/tournaments/{id}', { params })),
    refetchInterval: ({ state: { data, error } }) =>
      data?.status !== 'finished' && !isRefusal(error, 'tournament-not-found') && REFRESH_MS,
    refetchOnWindowFocus: true,
  });
}

/** Waits for a change to a tournament, and then until the page shows its effect. */
export async function andRefresh(id: string, change: Promise<unknown>): Promise<void> {
  await change;
  await cache.invalidateQueries({ queryKey: ['tournament', id] });
}

/** Changes whenever the results do, so that a query keyed by it is repeated only then. */
const progressOf = ({ status, gamesFinished, entries }: Tournament) => [
  status,
  gamesFinished,
  entries.map(({ id }) => id),
];

export function useStandings(tournament: Tournament, watchKey?: string) {
  const { id } = tournament;
  const params = { path: { id }, query: { watchKey } };
  return useQuery({
    queryKey: ['standings', id, progressOf(tournament)],
    queryFn: () => bodyOf(api.GET('/v1/tournaments/{id}/standings', { params })),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.error !== null && REFRESH_MS,
  });
}
