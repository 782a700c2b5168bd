import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../api/client.js';
import { nextToken, saveToken, token } from '../api/token.js';
import { useStore } from '../ui/Store.js';

export function usePlayer() {
  const bearer = useStore(token);
  return useQuery({
    queryKey: ['player', bearer],
    queryFn: () => (bearer === null ? null : bodyOf(api.GET('/v1/players/me'))),
    staleTime: Infinity,
    // A replaced token is the same player's, so the page stays while the server confirms that.
    placeholderData: keepPreviousData,
  });
}

export async function replaceToken(): Promise<void> {
  const next = nextToken();
  const call = api.POST('/v1/players/me/token', { body: { token: next } });
  // A repeated request gets a 401 if the first took effect. `rejectToken` has then saved `next`.
  if ((await call).response.status === 401) return;
  await bodyOf(call);
  saveToken(next);
}
