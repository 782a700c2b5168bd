import { useState } from 'react';
import { api, bodyOf, deletionOf } from '../../api/client.js';
import { linkTo } from '../../app/routes.js';
import { Button } from '../../ui/Button.js';
import { Confirm } from '../../ui/Confirm.js';
import { CopyField } from '../../ui/CopyField.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { isolated } from '../../ui/words.js';
import type { Tournament } from '../types.js';
import { andRefresh } from '../useTournament.js';

export function Organisers({ tournament }: { tournament: Tournament }) {
  const { id, organisers = [], isOwner } = tournament;
  const [link, setLink] = useState<string>();

  async function invite() {
    const call = api.POST('/v1/tournaments/{id}/organisers', { params: { path: { id } } });
    const { inviteCode } = await bodyOf(call);
    setLink(linkTo({ page: 'assistant-invite', id, organiserCode: inviteCode }));
  }

  function remove(playerId: string) {
    const params = { path: { id, playerId } };
    const call = api.DELETE('/v1/tournaments/{id}/organisers/{playerId}', { params });
    return andRefresh(id, deletionOf(call));
  }

  return (
    <section className="card stack">
      <h2 className="eyebrow">Organisers</h2>
      <p className="dim">
        An assistant sees every name, mark and link, and the secret. They can do everything but
        delete the tournament and name assistants.
      </p>
      <ul className="rows">
        {organisers.map((each) => (
          <li key={each.playerId}>
            <div>
              <b className="clipped">{isolated(each.name)}</b>
              <small>{each.isOwner ? 'Owner' : 'Assistant'}</small>
            </div>
            {isOwner && !each.isOwner && (
              <DialogButton
                look="quiet"
                icon="trash"
                label={`Remove ${each.name}`}
                dialog={(close) => (
                  <Confirm
                    title="Remove this assistant?"
                    verb="Remove"
                    action={() => remove(each.playerId)}
                    onClose={close}
                  >
                    “{isolated(each.name)}” can no longer run the tournament. Their changes stay.
                  </Confirm>
                )}
              />
            )}
          </li>
        ))}
      </ul>
      {link && (
        <>
          <CopyField key={link} label="Link for one assistant" text={link} />
          <small>It works once, within a week.</small>
        </>
      )}
      {isOwner && (
        <div className="row">
          <Button icon="plus" action={invite}>
            Invite an assistant
          </Button>
        </div>
      )}
    </section>
  );
}
