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

/** Reads again whatever the page shows of a tournament. */
export const refresh = (id: string) => cache.invalidateQueries({ queryKey: ['tournament', id] });

/** Waits for a change to a tournament, and then until the page shows its effect. */
export async function andRefresh(id: string, change: Promise<unknown>): Promise<void> {
  await change;
  await refresh(id);
}

/** Changes whenever the results or names do, so that a query keyed by it is repeated only then. */
const progressOf = ({ status, gamesFinished, entries }: Tournament) => [
  status,
  gamesFinished,
  entries.map(({ id, name, studentId, email, attempt, isOver }) => [
    id,
    name,
    studentId,
    email,
    attempt,
    isOver,
  ]),
];

export function useStandings(tournament: Tournament, watchKey?: string) {
  const { id } = tournament;
  const params = { path: { id }, query: { watchKey } };
  return useQuery({
    queryKey: ['standings', id, progressOf(tournament)],
    queryFn: () => bodyOf(api.GET('/v1/tournaments/{id}/standings', { params })),
    placeholderData: keepPreviousData,
    // Games that were reset and played again while the tab was hidden leave the key as it was.
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => state.error !== null && REFRESH_MS,
  });
}
