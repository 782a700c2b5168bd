import { useQuery } from '@tanstack/react-query';

/** Loads what a game's page needs, once for each visit. The stream keeps it fresh from then on. */
export function useOpened<T>(key: unknown[], load: () => Promise<T>) {
  return useQuery({
    queryKey: ['opened', ...key],
    queryFn: load,
    gcTime: 0,
    staleTime: Infinity,
    structuralSharing: false,
  });
}
