import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { isRefusal } from '../../api/Refusal.js';
import { hrefOf, linkTo } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { usePlayer } from '../../app/usePlayer.js';
import { SettingsList } from '../../game/SettingsList.js';
import { Layout } from '../../launcher/Layout.js';
import { Confirm } from '../../ui/Confirm.js';
import { CopyField } from '../../ui/CopyField.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { Waiting } from '../../ui/Waiting.js';
import { isolated } from '../../ui/words.js';
import { settingsOf } from '../texts.js';
import type { Tournament } from '../types.js';
import { InstallHint } from './InstallHint.js';
import { botCommand, COMMAND_HINT, inviteLink } from './links.js';

/** The server does not tell a used code from a wrong one, or from a tournament that is gone. */
const explainInvitation =
  (id: string) =>
  (error: unknown): never => {
    if (!isRefusal(error, 'tournament-not-found')) throw error;
    throw new Error(
      `This link has been used or withdrawn. If your bot has used it, you are entered. To follow your games, open ${linkTo({ page: 'tournament', id })}?token=TOKEN. Your TOKEN is in the file that “starmaze bot” names, usually ~/.config/starmaze/tokens: the first word of the last line that has ${id}. Otherwise ask for a new invitation.`,
    );
  };

/** Says why there is nothing to enter, if that is so. */
function obstacleOf(tournament: Tournament): string | undefined {
  const { entries, yourEntryId, invitedEntryId, status } = tournament;
  const own = entries.find(({ id }) => id === yourEntryId);
  const invited = entries.find(({ id }) => id === invitedEntryId);
  if (own) {
    const other =
      invited && invited !== own ? ` This link is for “${isolated(invited.name)}”.` : '';
    return `You have entered as “${isolated(own.name)}”.${other}`;
  }
  if (invited?.claimed) return undefined;
  if (status === 'finished') return 'This tournament has finished.';
  if (invited?.isOver) return 'The deadline has passed. Ask the organiser for an extension.';
  if (status === 'running' && !invited)
    return 'This tournament has started, so entries are closed.';
  return undefined;
}

export function TournamentInvitation({ id, inviteCode }: { id: string; inviteCode: string }) {
  const params = { path: { id }, query: { inviteCode } };
  const { data: tournament, error } = useQuery({
    queryKey: ['tournament-invitation', id, inviteCode],
    queryFn: () => bodyOf(api.GET('/v1/tournaments/{id}', { params })).catch(explainInvitation(id)),
  });
  if (!tournament) return <Waiting error={error} />;

  const obstacle = obstacleOf(tournament);
  const isMember = tournament.isOrganiser || tournament.yourEntryId !== undefined;
  return (
    <Layout title={tournament.name} lead="An invitation to a tournament.">
      <div className="columns tournament-entries">
        <section className="card stack">
          {obstacle ? <p>{obstacle}</p> : <Offer tournament={tournament} inviteCode={inviteCode} />}
          {obstacle && isMember && (
            <a className="button primary" href={hrefOf({ page: 'tournament', id })}>
              Go to the tournament
            </a>
          )}
        </section>
        <section className="card stack">
          <h2 className="eyebrow">The rules</h2>
          <SettingsList settings={settingsOf(tournament)} />
        </section>
      </div>
    </Layout>
  );
}

function Offer({ tournament, inviteCode }: { tournament: Tournament; inviteCode: string }) {
  const { id, entries, invitedEntryId } = tournament;
  const invited = entries.find((entry) => entry.id === invitedEntryId);
  const [name, setName] = useState(usePlayer().data?.name ?? '');
  const openResult = useOpenResult();

  async function enter() {
    const body = { inviteCode, name: invited ? undefined : name.trim() };
    const call = api.POST('/v1/tournaments/{id}/entries', { params: { path: { id } }, body });
    await bodyOf(call).catch(explainInvitation(id));
    openResult({ page: 'tournament', id }, { replace: true });
  }

  if (invited && tournament.isOrganiser) {
    return <OrganiserWarning id={id} name={isolated(invited.name)} enter={enter} />;
  }
  return (
    <>
      <h2 className="eyebrow">Enter here</h2>
      <Form submit="Enter" action={enter}>
        {invited ? (
          <p>
            This link is for <b>{isolated(invited.name)}</b>, and works once. If that is not you, do
            not use it.
            {invited.claimed && ' It moves their entry, with its games, to your account.'}
          </p>
        ) : (
          <TextField
            label="Name in the standings"
            maxLength={100}
            required
            value={name}
            onChange={setName}
          />
        )}
        <small>You can then play by hand, or have a bot play for you, and follow it here.</small>
      </Form>
      <hr />
      <h2 className="eyebrow">Or from a terminal</h2>
      <CopyField label="Command for a bot" text={botCommand(inviteLink(id, inviteCode))} />
      <small>{COMMAND_HINT} It enters with an account of its own.</small>
      <InstallHint />
    </>
  );
}

/** Shown to an organiser who tries a student's link, in place of the way in. */
function OrganiserWarning(props: { id: string; name: string; enter: () => Promise<void> }) {
  const { id, name, enter } = props;
  return (
    <>
      <p className="advice">
        This link is for <b>{name}</b>, and you run this tournament. The link works, and looking at
        it has not used it up.
      </p>
      <div className="row">
        <a className="button primary" href={hrefOf({ page: 'tournament', id, tab: 'entries' })}>
          Back to the entries
        </a>
        <DialogButton
          dialog={(close) => (
            <Confirm
              title="Take this student’s entry?"
              verb="Take it"
              action={enter}
              onClose={close}
            >
              You would play as “{name}”, and their link would stop working.
            </Confirm>
          )}
        >
          Take the entry
        </DialogButton>
      </div>
    </>
  );
}
