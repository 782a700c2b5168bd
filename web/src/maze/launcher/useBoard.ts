import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';

/** Reads a board, and again when the player returns to the tab, since another tab may delete it. */
export function useBoard(id: string) {
  const { data, error } = useQuery({
    queryKey: ['board', id],
    queryFn: () => bodyOf(api.GET('/v1/boards/{id}', { params: { path: { id } } })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
  return { board: error ? undefined : data, error };
}
