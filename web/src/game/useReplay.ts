import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { seek, useRoute } from '../app/routes.js';

export interface Replay<T = unknown> {
  /** The move or cycle that the slider points at, or null while the present is shown. */
  at: number | null;
  seek: (at: number | null) => void;
  /** The past state that was loaded last. It lags behind `at` while the slider is dragged. */
  past: T | undefined;
  loading: boolean;
  error: Error | null;
}

/**
 * Follows the route's `at`.
 * @param key names the game, and whatever else the result of `load` depends on
 * @param now the moment that the game has reached
 */
export function useReplay<T>(
  key: unknown,
  now: number,
  load: (at: number) => Promise<T>,
): Replay<T> {
  const route = useRoute();
  const asked = route.page === 'game' ? route.at : undefined;
  const at = asked === undefined ? null : Math.min(asked, now);
  // Left as it is, a moment beyond the end would move along with a live game.
  useEffect(() => {
    if (at !== null && at !== asked) seek(at);
  }, [at, asked]);

  const [requested, request] = useState(at);
  const { data, isFetching, error } = useQuery({
    queryKey: ['past', key, requested],
    queryFn: () => (requested === null ? null : load(requested)),
    placeholderData: keepPreviousData,
  });
  // Only one request runs at a time. When it ends, the next asks for the latest slider position.
  if (requested !== at && !isFetching) request(at);

  const past = at === null ? undefined : (data ?? undefined);
  return { at, seek, past, error, loading: isFetching };
}
