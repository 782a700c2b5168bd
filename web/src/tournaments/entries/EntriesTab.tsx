import { hrefOf, linkTo } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { figure } from '../../ui/words.js';
import { AddStudents } from '../roster/AddStudents.js';
import type { Tournament } from '../types.js';
import { EntryRow } from './EntryRow.js';
import { InviteFields } from './InviteFields.js';
import { downloadLinks, hasUsableLink } from './links.js';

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
      <div className="columns">
        <section className="card stack">
          <h2 className="eyebrow">For entrants</h2>
          <EntrantLinks tournament={tournament} />
        </section>
        <section className="card stack">
          <h2 className="eyebrow">For spectators</h2>
          <CopyField label="Watch link" text={linkTo({ page: 'tournament', id, watchKey })} />
          <small>
            It needs no account. It shows the standings
            {tournament.standings === 'named'
              ? ', and after the end every replay.'
              : ' without names.'}
          </small>
        </section>
      </div>
      <section className="card stack">
        <h2 className="eyebrow">
          {figure(claimed)} {claimed < entries.length && `of ${figure(entries.length)}`} entered
        </h2>
        {entries.length === 0 && <p className="dim">Names appear here as people enter.</p>}
        <ul className="rows entry-list">
          {entries.map((entry) => (
            <EntryRow key={entry.id} tournament={tournament} entry={entry} />
          ))}
        </ul>
      </section>
    </>
  );
}

function EntrantLinks({ tournament }: { tournament: Tournament }) {
  const { id, status, entries, inviteCode, yourEntryId } = tournament;
  if (status === 'finished') {
    return (
      <p className="dim">
        The tournament has finished. To let anybody play, reopen it, or give them an extension.
      </p>
    );
  }
  if (!inviteCode) {
    return (
      <>
        <p className="dim">
          Each name has a link of its own, which works once. The file has them with the e-mails, for
          a mail merge.
        </p>
        <div className="row">
          <Button
            icon="download"
            disabled={!entries.some(hasUsableLink)}
            onClick={() => downloadLinks(tournament)}
          >
            Download the unused links
          </Button>
          <DialogButton icon="plus" dialog={(close) => <AddStudents id={id} onClose={close} />}>
            Add students
          </DialogButton>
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
