import { api, bodyOf } from '../../api/client.js';
import { usePages } from '../../api/usePages.js';
import { navigate, type TournamentRoute } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Select } from '../../ui/fields.js';
import type { Tournament } from '../types.js';
import { REFRESH_MS } from '../useTournament.js';
import { GameRow } from './GameRow.js';

interface Props {
  tournament: Tournament;
  route: TournamentRoute;
}

export function GamesTab({ tournament, route }: Props) {
  const { id, status, entries, isOrganiser } = tournament;
  const entryId = entries.find((entry) => entry.id === route.entryId)?.id;
  function read(cursor?: string) {
    const query = { entryId, watchKey: route.watchKey, cursor };
    return bodyOf(api.GET('/v1/tournaments/{id}/games', { params: { path: { id }, query } }));
  }
  const key = ['tournament-games', id, entryId, status, entries.length];
  const { items, error, loadMore } = usePages(key, read, {
    // Each refresh reads every page that is shown, so a longer list is refreshed less often.
    refreshMs: (pages) => status === 'running' && REFRESH_MS * Math.max(1, pages.length),
  });
  const pick = (picked: string) =>
    navigate({ ...route, entryId: picked || undefined }, { replace: true });

  return (
    <section className="card stack results" aria-label="Games">
      {isOrganiser || status === 'finished' ? (
        <Select label="Games of" value={entryId ?? ''} onChange={pick}>
          <option value="">Everybody</option>
          {entries.map((entry) => (
            <option key={entry.id} value={entry.id}>
              {entry.name}
            </option>
          ))}
        </Select>
      ) : (
        <p className="dim">Until the end, you see only your own games.</p>
      )}
      <ErrorMessage error={error} />
      {items?.length === 0 && <p className="dim">There are no games yet.</p>}
      <ul className="rows tournament-games">
        {items?.map((game) => {
          const seats = game.players.map((each) => [each.entryId ?? each.name, each.side]);
          return (
            <GameRow key={[game.seedIndex, seats].join()} tournament={tournament} game={game} />
          );
        })}
      </ul>
      {loadMore && <Button action={loadMore}>More games</Button>}
    </section>
  );
}
