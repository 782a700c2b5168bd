import { useEffect, useRef, useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { contestOf, gameNamed } from '../../app/games.js';
import { linkTo } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { Confirm } from '../../ui/Confirm.js';
import { CopyField } from '../../ui/CopyField.js';
import { Dialog } from '../../ui/Dialog.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { Form } from '../../ui/Form.js';
import { dateOf, figure, isolated } from '../../ui/words.js';
import { InstallHint } from '../entries/InstallHint.js';
import { botCommand, COMMAND_HINT } from '../entries/links.js';
import { timeRule } from '../texts.js';
import type { DialogProps, Entry, Tournament } from '../types.js';
import { andRefresh } from '../useTournament.js';
import { nextGame } from './nextGame.js';

/** Offers an entrant the ways to play their games. */
export function YourEntry({ tournament, entry }: { tournament: Tournament; entry: Entry }) {
  const { id, status, attempts } = tournament;
  const { name, label, attempt, endsAt, isOver } = entry;
  return (
    <div className="advice row spread">
      <p>
        You have entered as <b>{isolated(name)}</b>.{label && ` Others see you as ${label}.`}
        {attempts > 1 && ` This is attempt ${figure(attempt)} of ${figure(attempts)}.`}
        {status === 'open' && ' Play begins when the organiser starts the tournament.'}
        {isOver ? ' Your time has ended.' : endsAt && ` You have until ${dateOf(endsAt)}.`}
      </p>
      {!isOver && (
        <div className="row">
          {!contestOf(tournament.setup).isForBots && (
            <DialogButton
              look="primary"
              disabled={status === 'open'}
              dialog={(close) => <PlayDialog tournament={tournament} onClose={close} />}
            >
              Play a game
            </DialogButton>
          )}
          <DialogButton dialog={(close) => <BotDialog tournament={tournament} onClose={close} />}>
            Use a bot
          </DialogButton>
          {status === 'running' && attempt < attempts && (
            <DialogButton dialog={(close) => <BeginAgain id={id} onClose={close} />}>
              Begin again
            </DialogButton>
          )}
        </div>
      )}
    </div>
  );
}

function BotDialog({ tournament: { id, attempts }, onClose }: DialogProps) {
  const command = botCommand(linkTo({ page: 'tournament', id }), '--token TOKEN');
  return (
    <Dialog title="Have a bot play your games" onClose={onClose}>
      <CopyField label="Command for a bot" text={command} />
      <p className="dim">
        In place of TOKEN, put the token that the button with your name shows. {COMMAND_HINT}
        {attempts > 1 && ' To begin your next attempt, put --again after the link.'}
      </p>
      <InstallHint />
    </Dialog>
  );
}

function BeginAgain({ id, onClose }: { id: string; onClose: () => void }) {
  const begin = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/attempts', { params: { path: { id } } })));
  return (
    <Confirm
      title="Begin your next attempt?"
      verb="Begin"
      look="primary"
      action={begin}
      onClose={onClose}
    >
      You must have finished this one. The next has new seeds, and replaces your result even if it
      is worse. Any of its games that are unplayed at the end score 0.
    </Confirm>
  );
}

function PlayDialog({ tournament, onClose }: DialogProps) {
  const [isWaiting, setWaiting] = useState(false);
  const asking = useRef<AbortController>(null);
  const openResult = useOpenResult();
  useEffect(() => () => asking.current?.abort(), []);

  async function play() {
    const { signal } = (asking.current = new AbortController());
    setWaiting(true);
    const gameId = await nextGame(tournament, signal).finally(() => setWaiting(false));
    if (!gameId) throw new Error('You have played all of your games.');
    openResult({ page: 'game', kind: gameNamed(tournament.game).kind, id: gameId });
  }

  return (
    <Dialog title="Play your next game?" onClose={onClose}>
      <Form submit="Begin" action={play}>
        <p>
          You play it once, with {timeRule(tournament)}. If your time runs out you lose, even while
          away from the page. If you have a game under way, that one opens.
        </p>
        {isWaiting && tournament.format === 'round-robin' && (
          <p className="advice" role="status">
            Waiting for another entrant. The game begins as soon as one is free, so stay here, or
            close this to stop waiting.
          </p>
        )}
      </Form>
    </Dialog>
  );
}
