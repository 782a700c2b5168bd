import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import type { TournamentRoute } from '../../app/routes.js';
import { resultOf } from './result.js';

const MAX_PAGE = 500;

async function readResult({ id, watchKey }: TournamentRoute, gameId: string) {
  const path = { id };
  let cursor: string | undefined;
  do {
    const query = { watchKey, cursor, limit: MAX_PAGE };
    const page = await bodyOf(api.GET('/v1/tournaments/{id}/games', { params: { path, query } }));
    const game = page.items.find((each) => each.gameId === gameId);
    if (game) {
      const call = api.GET('/v1/tournaments/{id}', { params: { path, query: { watchKey } } });
      return resultOf(await bodyOf(call), game);
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return null;
}

/** A stopped game has no result of its own, so this shows the one that its tournament gives it. */
export function CountedResult({ route, gameId }: { route: TournamentRoute; gameId: string }) {
  const { data } = useQuery({
    queryKey: ['tournament', route.id, 'result', gameId],
    queryFn: () => readResult(route, gameId),
  });
  return data && <p className="advice">In the tournament: {data}</p>;
}
