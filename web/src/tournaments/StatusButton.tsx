import { useState } from 'react';
import { api, bodyOf } from '../api/client.js';
import { Confirm } from '../ui/Confirm.js';
import { Dialog } from '../ui/Dialog.js';
import { DialogButton } from '../ui/DialogButton.js';
import { Form } from '../ui/Form.js';
import { count } from '../ui/words.js';
import { DeadlineField } from './DeadlineField.js';
import type { DialogProps, Tournament } from './types.js';
import { andRefresh } from './useTournament.js';

const NEXT_STEPS = {
  open: { label: 'Start', icon: 'play', look: 'primary', Ask: Start },
  running: { label: 'Finish', icon: 'flag', look: undefined, Ask: Finish },
  finished: { label: 'Reopen', icon: 'replay', look: undefined, Ask: Reopen },
} as const;

/** Takes the tournament to its next status, after asking. */
export function StatusButton({ tournament }: { tournament: Tournament }) {
  const { label, Ask, ...button } = NEXT_STEPS[tournament.status];
  return (
    <DialogButton {...button} dialog={(close) => <Ask tournament={tournament} onClose={close} />}>
      {label}
    </DialogButton>
  );
}

function Start({ tournament: { id, entries, hasRoster }, onClose }: DialogProps) {
  const start = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/start', { params: { path: { id } } })));
  return (
    <Confirm
      title="Start the tournament?"
      verb="Start"
      look="primary"
      action={start}
      onClose={onClose}
    >
      It has {count(entries.length, 'entry', 'entries')}.{' '}
      {hasRoster
        ? 'Those who have not used their link yet can still do so.'
        : 'Nobody else can enter once it has started.'}{' '}
      A game begins only when its players ask for one.
    </Confirm>
  );
}

function Finish({ tournament, onClose }: DialogProps) {
  const { id, format, gamesTotal, gamesFinished, secretShown, entries } = tournament;
  const extensions = entries.filter(({ endsAt, isOver }) => endsAt && !isOver).length;
  const finish = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/finish', { params: { path: { id } } })));
  return (
    <Confirm title="Finish the tournament now?" verb="Finish" action={finish} onClose={onClose}>
      It has {count(gamesTotal - gamesFinished, 'game')} left.{' '}
      {format === 'gauntlet'
        ? 'Those score 0, except that a maze under way keeps its points.'
        : 'Each is forfeited by an entrant who stayed away while the other asked to play, or else left out.'}
      {extensions > 0 && ` It also ends ${count(extensions, 'extension')}.`}
      {secretShown && ' Entrants and spectators get the secret and the seeds.'}
    </Confirm>
  );
}

function Reopen({ tournament: { id, secretShown }, onClose }: DialogProps) {
  const [endsAt, setEndsAt] = useState<string | null>(null);
  function reopen() {
    const request = { params: { path: { id } }, body: { endsAt: endsAt ?? undefined } };
    return andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/reopen', request)));
  }
  return (
    <Dialog title="Reopen the tournament?" onClose={onClose}>
      <Form submit="Reopen" action={reopen} onDone={onClose}>
        <p>
          Everybody can play their unplayed and stopped games, with new luck. To reopen it for one
          student, give them an extension under Entries instead.
        </p>
        {secretShown && (
          <p className="advice">
            Entrants have been shown the secret, so they may know the boards.
          </p>
        )}
        <DeadlineField label="New deadline, if any" value={endsAt} onChange={setEndsAt} />
      </Form>
    </Dialog>
  );
}
