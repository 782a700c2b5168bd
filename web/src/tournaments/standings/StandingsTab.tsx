import { api, bodyOf } from '../../api/client.js';
import { saveFile } from '../../game/download.js';
import { Button } from '../../ui/Button.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { noResultsOf } from '../texts.js';
import type { GamesHref, Tournament } from '../types.js';
import { useStandings } from '../useTournament.js';
import { StandingsTable } from './StandingsTable.js';
import { verdictOf } from './verdicts.js';

interface Props {
  tournament: Tournament;
  watchKey?: string;
  gamesHref: GamesHref;
}

async function downloadCsv({ id, name }: Tournament, watchKey?: string): Promise<void> {
  const call = api.GET('/v1/tournaments/{id}/standings', {
    params: { path: { id }, query: { watchKey } },
    headers: { Accept: 'text/csv' },
    parseAs: 'blob',
  });
  saveFile(await bodyOf(call), name, 'csv');
}

export function StandingsTab({ tournament, watchKey, gamesHref }: Props) {
  const { data: standings, error } = useStandings(tournament, watchKey);
  if (!standings) return <ErrorMessage error={error} />;
  const noResults = noResultsOf(tournament);
  if (noResults) return <p className="empty">{noResults}</p>;

  const verdict = verdictOf(tournament, standings);
  return (
    <section className="card stack results" aria-label="Standings">
      <ErrorMessage error={error} />
      {verdict && <p className="advice">{verdict}</p>}
      <StandingsTable tournament={tournament} standings={standings} gamesHref={gamesHref} />
      <div className="results-foot">
        <small>
          A bar is a 95% interval: where the result would probably lie after very many seeds. Each
          entry is compared with the next on the seeds that both played, which can tell them apart
          even where their bars overlap.{' '}
          {standings.items.some(({ outputShare }) => outputShare !== undefined) &&
            'The share of output is partial credit for a lost game, and breaks ties. '}
          {standings.caveat}
        </small>
        <Button icon="download" action={() => downloadCsv(tournament, watchKey)}>
          Download the CSV
        </Button>
      </div>
    </section>
  );
}
