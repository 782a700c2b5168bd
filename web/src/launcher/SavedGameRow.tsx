import { useState } from 'react';
import { hrefOf } from '../app/routes.js';
import { downloadSave } from '../game/download.js';
import { RenameForm } from '../game/RenameForm.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { Dialog } from '../ui/Dialog.js';
import type { SavedGame } from './saves.js';

export function SavedGameRow({ save, onChange }: { save: SavedGame; onChange: () => void }) {
  const { seat, name, state, about, details, warning, finished } = save;
  const [open, setOpen] = useState<'rename' | 'delete' | null>(null);

  function close() {
    setOpen(null);
    onChange();
  }

  return (
    <li>
      <a href={hrefOf({ page: 'game', kind: seat.kind, id: seat.id })}>
        <b className="clipped">{name}</b>
        <small>
          {state} · {about}
        </small>
        <small>{details}</small>
        {warning && <small className="warning">{warning}</small>}
      </a>
      <Button
        look="quiet"
        icon="pencil"
        label={`Rename ${name}`}
        onClick={() => setOpen('rename')}
      />
      <Button
        look="quiet"
        icon="download"
        label={`Export ${name}`}
        action={() => downloadSave(seat, name)}
      />
      <Button
        look="quiet"
        icon="trash"
        label={`Delete ${name}`}
        onClick={() => setOpen('delete')}
      />
      {open === 'rename' && (
        <Dialog title="Rename" onClose={close}>
          <RenameForm seat={seat} name={name} onDone={close} />
        </Dialog>
      )}
      {open === 'delete' && (
        <Confirm
          title="Delete this game?"
          verb="Delete"
          action={() => seat.remove()}
          onClose={close}
        >
          “{name}” and its replay go for good. {!finished && 'Deleting it also resigns it.'}
        </Confirm>
      )}
    </li>
  );
}
