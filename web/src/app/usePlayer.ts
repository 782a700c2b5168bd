import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../api/client.js';
import { token } from '../api/token.js';
import { useStore } from '../ui/Store.js';

export function usePlayer() {
  const bearer = useStore(token);
  return useQuery({
    queryKey: ['player', bearer],
    queryFn: () => (bearer === null ? null : bodyOf(api.GET('/v1/players/me'))),
    staleTime: Infinity,
  });
}
