import { useState } from 'react';
import { api, bodyOf, deletionOf } from '../../api/client.js';
import { Button } from '../../ui/Button.js';
import { Confirm } from '../../ui/Confirm.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import type { Entry } from '../types.js';
import { andRefresh } from '../useTournament.js';
import { InviteFields } from './InviteFields.js';

function stateOf({ claimed, inviteCode }: Entry): string {
  if (!claimed) return 'Has not used the link yet';
  return inviteCode ? 'Entered, and has not used the new link yet' : 'Entered';
}

/** @param id the tournament's id */
export function EntryRow({ id, entry }: { id: string; entry: Entry }) {
  const { name, claimed, inviteCode } = entry;
  const [open, setOpen] = useState<'link' | 'remove' | null>(null);
  const close = () => setOpen(null);
  const request = { params: { path: { id, entryId: entry.id } } };
  const invite = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/entries/{entryId}/invite', request)));
  const remove = () =>
    andRefresh(id, deletionOf(api.DELETE('/v1/tournaments/{id}/entries/{entryId}', request)));

  return (
    <li>
      <div>
        <b className="clipped">{name}</b>
        <small>{stateOf(entry)}</small>
      </div>
      <Button label={`Link for ${name}`} onClick={() => setOpen('link')}>
        Link
      </Button>
      <Button
        look="quiet"
        icon="trash"
        label={`Remove ${name}`}
        onClick={() => setOpen('remove')}
      />
      {open === 'link' && (
        <Dialog title={`Link for ${name}`} onClose={close}>
          {inviteCode ? (
            <>
              <p className="dim">
                It works once. Whoever uses it {claimed ? 'takes over' : 'gets'} this entry, so send
                it to nobody else.
              </p>
              <InviteFields key={inviteCode} id={id} inviteCode={inviteCode} />
              <div className="row">
                <Button icon="lock" action={invite}>
                  Replace the link
                </Button>
              </div>
            </>
          ) : (
            <Form submit="Make a new link" action={invite}>
              <p>
                This entry is in use. If its player has lost their token, a new link gives them back
                the entry, with its games and results.
              </p>
            </Form>
          )}
        </Dialog>
      )}
      {open === 'remove' && (
        <Confirm title="Remove this entry?" verb="Remove" action={remove} onClose={close}>
          “{name}” leaves the standings, and their games go for good.
        </Confirm>
      )}
    </li>
  );
}
