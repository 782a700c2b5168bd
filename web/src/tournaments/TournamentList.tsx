import { api, bodyOf } from '../api/client.js';
import { usePages } from '../api/usePages.js';
import { hrefOf } from '../app/routes.js';
import { Layout } from '../launcher/Layout.js';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { count, dateOf, isolated } from '../ui/words.js';
import { formatOf, gamesPlayed, STATUS_LABELS } from './texts.js';
import type { Tournament } from './types.js';

export function TournamentList() {
  const { items, error, loadMore } = usePages(['tournaments'], (cursor) =>
    bodyOf(api.GET('/v1/tournaments', { params: { query: { cursor } } })),
  );
  return (
    <Layout title="Tournaments" lead="Rate bots, or a whole class, on games that nobody has seen.">
      <div className="row">
        <a className="button primary" href={hrefOf({ page: 'new-tournament' })}>
          New tournament
        </a>
      </div>
      <section className="card stack" aria-label="Your tournaments">
        <h2 className="eyebrow">Those that you run or play in</h2>
        <ErrorMessage error={error} />
        {items?.length === 0 && (
          <p className="dim">None yet. To enter somebody else’s, open the link that they send.</p>
        )}
        <ul className="rows tournament-list">
          {items?.map((tournament) => (
            <Row key={tournament.id} tournament={tournament} />
          ))}
        </ul>
        {loadMore && <Button action={loadMore}>More tournaments</Button>}
      </section>
    </Layout>
  );
}

function Row({ tournament }: { tournament: Tournament }) {
  const { id, name, status, entries, isOrganiser, createdAt } = tournament;
  return (
    <li>
      <a href={hrefOf({ page: 'tournament', id })}>
        <b className="clipped">{isolated(name)}</b>
        <small>
          {formatOf(tournament)} · {count(entries.length, 'entry', 'entries')} ·{' '}
          {gamesPlayed(tournament)}
        </small>
        <small>
          {isOrganiser ? 'You run it' : 'You play in it'} · Created {dateOf(createdAt)}
        </small>
      </a>
      <span className={`tag ${status}`}>{STATUS_LABELS[status]}</span>
    </li>
  );
}
