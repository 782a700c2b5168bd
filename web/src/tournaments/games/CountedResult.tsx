import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import type { TournamentRoute } from '../../app/routes.js';
import { resultOf } from './result.js';

async function readResult({ id, watchKey }: TournamentRoute, gameId: string) {
  const params = { path: { id }, query: { watchKey } };
  const ofGame = { ...params, query: { watchKey, gameId } };
  const [tournament, { items }] = await Promise.all([
    bodyOf(api.GET('/v1/tournaments/{id}', { params })),
    bodyOf(api.GET('/v1/tournaments/{id}/games', { params: ofGame })),
  ]);
  return items[0] ? resultOf(tournament, items[0]) : null;
}

/** A stopped game has no result of its own, so this shows the one that its tournament gives it. */
export function CountedResult({ route, gameId }: { route: TournamentRoute; gameId: string }) {
  const { data } = useQuery({
    queryKey: ['tournament', route.id, 'result', gameId],
    queryFn: () => readResult(route, gameId),
  });
  return data && <p className="advice">In the tournament: {data}</p>;
}
