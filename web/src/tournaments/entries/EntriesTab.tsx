import { hrefOf, linkTo } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { figure } from '../../ui/words.js';
import type { Tournament } from '../types.js';
import { EntryRow } from './EntryRow.js';
import { InviteFields } from './InviteFields.js';
import { downloadLinks } from './links.js';

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** The organiser's links, and the list of entries. */
export function EntriesTab({ tournament }: { tournament: Tournament }) {
  const { id, entries, watchKey } = tournament;
  const claimed = entries.filter((entry) => entry.claimed).length;
  return (
    <>
      {LOOPBACK_HOSTS.includes(location.hostname) && (
        <p className="advice">
          These links work only on this machine. To invite others, open this page by an address that
          they can reach.
        </p>
      )}
      <div className="columns tournament-entries">
        <section className="card stack">
          <h2 className="eyebrow">For entrants</h2>
          <EntrantLinks tournament={tournament} />
          <hr />
          <h2 className="eyebrow">For spectators</h2>
          <CopyField label="Watch link" text={linkTo({ page: 'tournament', id, watchKey })} />
          <small>
            It needs no account. It shows the standings, and after the end every replay.
          </small>
        </section>
        <section className="card stack">
          <h2 className="eyebrow">
            {figure(claimed)} {claimed < entries.length && `of ${figure(entries.length)}`} entered
          </h2>
          {entries.length === 0 && <p className="dim">Names appear here as people enter.</p>}
          <ul className="rows">
            {entries.map((entry) => (
              <EntryRow key={entry.id} id={id} entry={entry} />
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}

function EntrantLinks({ tournament }: { tournament: Tournament }) {
  const { id, status, entries, inviteCode, yourEntryId } = tournament;
  if (!inviteCode) {
    return (
      <>
        <p className="dim">Each name has a link of its own, which works once.</p>
        <div className="row">
          <Button
            icon="download"
            disabled={entries.every((entry) => !entry.inviteCode)}
            action={() => downloadLinks(tournament)}
          >
            Download the unused links
          </Button>
        </div>
      </>
    );
  }
  if (status !== 'open') return <p className="dim">Entries have closed.</p>;
  return (
    <>
      <p className="dim">Anybody who has this link can enter, until you start the tournament.</p>
      <InviteFields id={id} inviteCode={inviteCode} />
      {!yourEntryId && (
        <div className="row">
          <a className="button" href={hrefOf({ page: 'tournament-invite', id, inviteCode })}>
            Enter it yourself
          </a>
        </div>
      )}
    </>
  );
}
