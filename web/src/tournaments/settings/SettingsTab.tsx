import { api, deletionOf } from '../../api/client.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { SettingsList } from '../../game/SettingsList.js';
import { Confirm } from '../../ui/Confirm.js';
import { CopyField } from '../../ui/CopyField.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { count, isolated } from '../../ui/words.js';
import { settingsOf } from '../texts.js';
import type { DialogProps, Tournament } from '../types.js';
import { EditSettings } from './EditSettings.js';
import { Organisers } from './Organisers.js';

export function SettingsTab({ tournament }: { tournament: Tournament }) {
  const { secret, status, secretShown, isOrganiser, isOwner } = tournament;
  return (
    <>
      <section className="card stack" aria-label="Settings">
        <SettingsList settings={settingsOf(tournament)} />
        {secret && (
          <details>
            <summary>Show the secret</summary>
            <CopyField label="Secret" text={secret} />
            <small>
              The same secret and settings give the same games.
              {(status !== 'finished' || !secretShown) && ' Keep it from the entrants.'}
            </small>
          </details>
        )}
        {isOrganiser && (
          <div className="row spread">
            <DialogButton
              icon="pencil"
              dialog={(close) => <EditSettings tournament={tournament} onClose={close} />}
            >
              Change the settings
            </DialogButton>
            {isOwner && (
              <DialogButton
                icon="trash"
                look="danger"
                dialog={(close) => <Delete tournament={tournament} onClose={close} />}
              >
                Delete the tournament
              </DialogButton>
            )}
          </div>
        )}
      </section>
      {isOrganiser && <Organisers tournament={tournament} />}
    </>
  );
}

function Delete({ tournament: { id, name, gamesFinished }, onClose }: DialogProps) {
  const openResult = useOpenResult();

  async function remove() {
    await deletionOf(api.DELETE('/v1/tournaments/{id}', { params: { path: { id } } }));
    openResult({ page: 'tournaments' }, { replace: true });
  }

  return (
    <Confirm title="Delete this tournament?" verb="Delete" action={remove} onClose={onClose}>
      “{isolated(name)}” goes for good, for everybody, with its standings and{' '}
      {count(gamesFinished, 'finished game')}. To keep the results, download the CSV first.
    </Confirm>
  );
}
