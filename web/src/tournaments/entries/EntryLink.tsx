import { api, bodyOf } from '../../api/client.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import { entryName } from '../texts.js';
import type { DialogProps, Entry } from '../types.js';
import { andRefresh } from '../useTournament.js';
import { InviteFields } from './InviteFields.js';

/** Shows an entry's link, or makes a new one. */
export function EntryLink({ tournament, entry, onClose }: DialogProps & { entry: Entry }) {
  const { id } = tournament;
  const { claimed, inviteCode } = entry;
  const request = { params: { path: { id, entryId: entry.id } } };
  const invite = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/entries/{entryId}/invite', request)));
  return (
    <Dialog title={`Link for ${entryName(tournament, entry)}`} onClose={onClose}>
      {inviteCode ? (
        <>
          <p className="dim">
            It works once. Whoever uses it {claimed ? 'takes over' : 'gets'} this entry, so send it
            to nobody else, and do not try it yourself.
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
            This entry is in use. If its player has lost their token, a new link gives them back the
            entry, with its games and results.
          </p>
        </Form>
      )}
    </Dialog>
  );
}
