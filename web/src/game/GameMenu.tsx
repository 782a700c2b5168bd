import { useState } from 'react';
import type { Game } from '../api/types.js';
import { linkTo } from '../app/routes.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { CopyField } from '../ui/CopyField.js';
import { Dialog } from '../ui/Dialog.js';
import { attempt } from '../ui/notices.js';
import { useStore } from '../ui/Store.js';
import { downloadSave } from './download.js';
import type { LiveGame } from './LiveGame.js';
import { RenameForm } from './RenameForm.js';
import { type Settings, settingsOf } from './settings.js';
import { SettingsList } from './SettingsList.js';

interface Props<G extends Game> {
  live: LiveGame<G>;
  settings: Settings;
  lockedUntil?: string;
  onClose: () => void;
}

export function GameMenu<G extends Game>({ live, settings, lockedUntil, onClose }: Props<G>) {
  const { seat } = live;
  const game = useStore(live.game);
  const { id, name, watchKey, status } = game;
  const [step, setStep] = useState<'menu' | 'rename' | 'resign'>('menu');
  const andRefresh = (change: Promise<unknown>) => change.then(() => live.refresh());

  if (step === 'resign') {
    const resign = () => andRefresh(seat.resign());
    return (
      <Confirm title="Resign this game?" verb="Resign" action={resign} onClose={onClose}>
        You lose at once.{' '}
        {game.tournamentId
          ? 'The result counts in the tournament, and you cannot play this game again.'
          : 'The replay stays, and you can play on from any moment of it.'}
      </Confirm>
    );
  }
  if (step === 'rename') {
    return (
      <Dialog key={step} title="Rename" onClose={onClose}>
        <RenameForm seat={seat} name={name} onDone={() => attempt(live.refresh().then(onClose))} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <p className="dim">Every move is saved as it is made.</p>
      <CopyField
        label="Watch link"
        text={linkTo({ page: 'game', kind: seat.kind, id, watchKey })}
      />
      <small>
        Whoever has this link sees the game as you do, and can change nothing.
        {lockedUntil && ' Keep it from your opponent.'}
      </small>
      <div className="row">
        <Button
          icon="download"
          disabled={lockedUntil !== undefined}
          action={() => downloadSave(seat, name)}
        >
          Export
        </Button>
        {!seat.watching && (
          <>
            <Button icon="pencil" onClick={() => setStep('rename')}>
              Rename
            </Button>
            <Button icon="lock" action={() => andRefresh(seat.replaceWatchKey())}>
              Replace the link
            </Button>
            {status === 'playing' && (
              <Button icon="flag" look="danger" onClick={() => setStep('resign')}>
                Resign
              </Button>
            )}
          </>
        )}
      </div>
      {lockedUntil && (
        <small>
          It cannot be exported until {lockedUntil}: the file would show what is hidden.
        </small>
      )}
      <hr />
      <SettingsList settings={{ ...settingsOf(game), ...settings }} />
    </Dialog>
  );
}
