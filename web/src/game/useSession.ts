import { useQuery } from '@tanstack/react-query';

/** Loads what a game's page needs, once for each visit. The stream keeps it fresh from then on. */
export function useSession<T>(key: unknown[], load: () => Promise<T>) {
  return useQuery({
    queryKey: ['session', ...key],
    queryFn: load,
    staleTime: Infinity,
    structuralSharing: false,
  });
}
