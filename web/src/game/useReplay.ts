import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';

export interface Replay<T = unknown> {
  /** Where the slider stands, or null while the present is shown. */
  at: number | null;
  seek: (at: number | null) => void;
  /** The latest moment that has been loaded. It trails `at` while the slider is dragged. */
  past: T | undefined;
  loading: boolean;
  error: Error | null;
}

export function useReplay<T>(gameId: string, load: (at: number) => Promise<T>): Replay<T> {
  const [at, seek] = useState<number | null>(null);
  const [asked, ask] = useState(at);
  const { data, isFetching, error } = useQuery({
    queryKey: ['past', gameId, asked],
    queryFn: () => (asked === null ? null : load(asked)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  // One request at a time, always for the newest position, however fast the slider moves.
  if (asked !== at && !isFetching) ask(at);

  const past = at === null ? undefined : (data ?? undefined);
  return { at, seek, past, error, loading: isFetching };
}
