import { api, bodyOf } from '../api/client.js';
import { usePages } from '../api/usePages.js';
import { Button } from '../ui/Button.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { dateOf, isolated } from '../ui/words.js';
import { entryName } from './texts.js';
import type { Tournament } from './types.js';

/** A summary has times in UTC, and names in double quotes. */
function inTeachersWords(summary: string): string {
  return summary
    .replaceAll(/"?(\d{4}-\d\d-\d\dT[\d:.]+Z)"?/g, (_, time: string) => dateOf(time))
    .replaceAll(/"[^"]*"/g, isolated);
}

export function ChangesTab({ tournament }: { tournament: Tournament }) {
  const { id, entries } = tournament;
  function subjectOf(change: { entryId?: string; entryName?: string }) {
    const entry = entries.find((each) => each.id === change.entryId);
    return entry ? entryName(tournament, entry) : isolated(change.entryName ?? '');
  }

  const { items, error, loadMore } = usePages(['tournament', id, 'changes'], (cursor) =>
    bodyOf(
      api.GET('/v1/tournaments/{id}/changes', { params: { path: { id }, query: { cursor } } }),
    ),
  );
  return (
    <section className="card stack" aria-label="Changes">
      <h2 className="eyebrow">Who changed what, newest first</h2>
      <ErrorMessage error={error} />
      {items?.length === 0 && <p className="dim">Nothing has been changed yet.</p>}
      <ol className="rows">
        {items?.map(({ at, playerName, summary, ...change }, index) => (
          <li key={index}>
            <div>
              <span>
                {change.entryName && <b>{subjectOf(change)}: </b>}
                {inTeachersWords(summary)}
              </span>
              <small>
                {isolated(playerName)} · {dateOf(at)}
              </small>
            </div>
          </li>
        ))}
      </ol>
      {loadMore && <Button action={loadMore}>Earlier changes</Button>}
    </section>
  );
}
