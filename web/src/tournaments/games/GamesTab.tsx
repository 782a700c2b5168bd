import { api, bodyOf } from '../../api/client.js';
import { usePages } from '../../api/usePages.js';
import { navigate, type TournamentRoute } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Select } from '../../ui/fields.js';
import { entryName } from '../texts.js';
import type { Tournament } from '../types.js';
import { REFRESH_MS } from '../useTournament.js';
import { GameRow } from './GameRow.js';

interface Props {
  tournament: Tournament;
  route: TournamentRoute;
}

/** Anybody else sees only their own games. */
export const seesAllGames = ({ isOrganiser, status, standings }: Tournament): boolean =>
  isOrganiser || (status === 'finished' && standings === 'named');

export function GamesTab({ tournament, route }: Props) {
  const { id, status, entries, standings } = tournament;
  const seesAll = seesAllGames(tournament);
  const listed = entries.find(
    (entry) => entry.id === (seesAll ? route.entryId : tournament.yourEntryId),
  );
  const entryId = listed?.id;
  const attempt = listed && (route.attempt ?? listed.attempt);
  function read(cursor?: string) {
    const query = { entryId, attempt, watchKey: route.watchKey, cursor };
    return bodyOf(api.GET('/v1/tournaments/{id}/games', { params: { path: { id }, query } }));
  }
  const key = ['tournament', id, 'games', entryId, attempt, status, entries.length];
  const { items, error, loadMore } = usePages(key, read, {
    // Each refresh reads every page that is shown, so a longer list is refreshed less often.
    refreshMs: (pages) => status === 'running' && REFRESH_MS * Math.max(1, pages.length),
  });
  const pick = (picked: string) =>
    navigate({ ...route, entryId: picked || undefined, attempt: undefined }, { replace: true });
  const pickAttempt = (picked: string) =>
    navigate({ ...route, attempt: Number(picked) }, { replace: true });

  return (
    <section className="card stack results" aria-label="Games">
      {seesAll ? (
        <Select label="Games of" value={entryId ?? ''} onChange={pick}>
          <option value="">Everybody</option>
          {entries.map((entry) => (
            <option key={entry.id} value={entry.id}>
              {entryName(tournament, entry)}
            </option>
          ))}
        </Select>
      ) : (
        <p className="dim">
          {standings === 'named' ? 'Until the end, you' : 'You'} see only your own games.
        </p>
      )}
      {listed && listed.attempt > 1 && (
        <Select label="Attempt" value={String(attempt)} onChange={pickAttempt}>
          {Array.from({ length: listed.attempt }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </Select>
      )}
      <ErrorMessage error={error} />
      {items?.length === 0 && <p className="dim">There are no games yet.</p>}
      <ul className="rows tournament-games">
        {items?.map((game) => {
          const seats = game.players.map((each) => [each.entryId ?? each.name, each.side]);
          return (
            <GameRow
              key={game.gameId ?? [game.seedIndex, seats].join()}
              tournament={tournament}
              game={game}
              listed={listed}
            />
          );
        })}
      </ul>
      {loadMore && <Button action={loadMore}>More games</Button>}
    </section>
  );
}
