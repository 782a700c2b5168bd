import { useEffect, useRef, useState } from 'react';
import { contestOf, gameNamed } from '../../app/games.js';
import { linkTo } from '../../app/routes.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import { InstallHint } from '../entries/InstallHint.js';
import { botCommand, COMMAND_HINT } from '../entries/links.js';
import { timeRule } from '../texts.js';
import type { Tournament } from '../types.js';
import { nextGame } from './nextGame.js';

/** Offers an entrant the ways to play their games. */
export function YourEntry({ tournament }: { tournament: Tournament }) {
  const { id, entries, yourEntryId, status } = tournament;
  const [open, setOpen] = useState<'play' | 'bot' | null>(null);
  const close = () => setOpen(null);
  const command = botCommand(linkTo({ page: 'tournament', id }), '--token TOKEN');
  return (
    <div className="advice row spread">
      <p>
        You have entered as <b>{entries.find((entry) => entry.id === yourEntryId)?.name}</b>.
        {status === 'open' && ' Play begins when the organiser starts the tournament.'}
      </p>
      <div className="row">
        {!contestOf(tournament.setup).isForBots && (
          <Button look="primary" disabled={status === 'open'} onClick={() => setOpen('play')}>
            Play a game
          </Button>
        )}
        <Button onClick={() => setOpen('bot')}>Use a bot</Button>
      </div>
      {open === 'play' && <PlayDialog tournament={tournament} onClose={close} />}
      {open === 'bot' && (
        <Dialog title="Have a bot play your games" onClose={close}>
          <CopyField label="Command for a bot" text={command} />
          <p className="dim">
            In place of TOKEN, put the token that the button with your name shows. {COMMAND_HINT}
          </p>
          <InstallHint />
        </Dialog>
      )}
    </div>
  );
}

function PlayDialog({ tournament, onClose }: { tournament: Tournament; onClose: () => void }) {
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
          You have one attempt, with {timeRule(tournament)}. If your time runs out you lose, even
          while away from the page. If you have a game under way, that one opens.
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
