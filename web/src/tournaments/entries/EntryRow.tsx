import { api, deletionOf } from '../../api/client.js';
import { Confirm } from '../../ui/Confirm.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { dateOf, isolated } from '../../ui/words.js';
import { entryName, joinFacts } from '../texts.js';
import type { Entry, Tournament } from '../types.js';
import { andRefresh } from '../useTournament.js';
import { EditEntry } from './EditEntry.js';
import { EntryLink } from './EntryLink.js';
import { ResetGames } from './ResetGames.js';

function stateOf({ claimed, inviteCode, isOver }: Entry): string {
  if (!claimed) return isOver ? 'Never entered' : 'Has not used the link yet';
  return inviteCode ? 'Entered, and has not used the new link yet' : 'Entered';
}

export function EntryRow(props: { tournament: Tournament; entry: Entry }) {
  const { tournament, entry } = props;
  const { id, hasStarted } = tournament;
  const { studentId, email, label, attempt, endsAt, claimed, isOver } = entry;
  const name = entryName(tournament, entry);
  const request = { params: { path: { id, entryId: entry.id } } };
  const remove = () =>
    andRefresh(id, deletionOf(api.DELETE('/v1/tournaments/{id}/entries/{entryId}', request)));

  return (
    <li>
      <div>
        <b className="clipped">{isolated(entry.name)}</b>
        <small>{joinFacts(studentId, email, label && `Shown as ${label}`)}</small>
        <small>
          {joinFacts(
            stateOf(entry),
            attempt > 1 && `Attempt ${attempt}`,
            endsAt && `Extension until ${dateOf(endsAt)}`,
          )}
        </small>
      </div>
      <div className="row">
        {/* After the end, a link only gives a lost entry back, so that its results can be seen. */}
        {(claimed || !isOver) && (
          <DialogButton
            label={`${isOver ? 'Lost token of' : 'Link for'} ${name}`}
            dialog={(close) => <EntryLink {...props} onClose={close} />}
          >
            {isOver ? 'Lost token' : 'Link'}
          </DialogButton>
        )}
        {hasStarted && claimed && (
          <DialogButton
            label={`Reset games of ${name}`}
            dialog={(close) => <ResetGames {...props} onClose={close} />}
          >
            Reset
          </DialogButton>
        )}
        <DialogButton
          label={`Edit or extend ${name}`}
          dialog={(close) => <EditEntry {...props} onClose={close} />}
        >
          Edit or extend
        </DialogButton>
        <DialogButton
          look="quiet"
          icon="trash"
          label={`Remove ${name}`}
          dialog={(close) => (
            <Confirm title="Remove this entry?" verb="Remove" action={remove} onClose={close}>
              “{name}” leaves the standings, and their games go for good.
            </Confirm>
          )}
        />
      </div>
    </li>
  );
}
