import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { Dialog } from '../../ui/Dialog.js';
import { Choice, type Option } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { notify } from '../../ui/notices.js';
import { count } from '../../ui/words.js';
import { DeadlineField } from '../DeadlineField.js';
import { entryName } from '../texts.js';
import type { DialogProps, Entry } from '../types.js';
import { refresh } from '../useTournament.js';
import { patchEntry } from './patch-entry.js';

const SCOPES: Option<'forfeited' | 'all'>[] = [
  {
    value: 'forfeited',
    label: 'The forfeited ones',
    about:
      'Those lost on time, by a lost connection or by giving up. Under Games you can pick one.',
  },
  { value: 'all', label: 'All', about: 'Every result of this attempt goes, the good ones too.' },
];

interface Props extends DialogProps {
  entry: Entry;
  /** The one game to reset. Without it, the organiser chooses which. */
  gameId?: string;
}

/** Lets a student play games again, and gives them the time for it if theirs has ended. */
export function ResetGames({ tournament, entry, gameId, onClose }: Props) {
  const { id } = tournament;
  const name = entryName(tournament, entry);
  const [scope, setScope] = useState<'forfeited' | 'all'>('forfeited');
  const [endsAt, setEndsAt] = useState<string | null>(null);

  async function reset() {
    // The extension comes first, so that no result is lost if it is refused.
    if (endsAt) await patchEntry(id, entry.id, { endsAt });
    const params = { path: { id, entryId: entry.id } };
    const body = { games: gameId ? [gameId] : scope };
    const call = api.POST('/v1/tournaments/{id}/entries/{entryId}/reset', { params, body });
    const { voided } = await bodyOf(call);
    if (voided.length === 0) throw new Error(`${name} has no such games, so none was reset.`);
    await refresh(id);
    notify({ text: `${name} can play ${count(voided.length, 'game')} again.` });
  }

  return (
    <Dialog title={`Reset ${gameId ? 'a game' : 'games'} of ${name}`} onClose={onClose}>
      <Form submit="Reset" look="danger" action={reset} onDone={onClose}>
        {!gameId && (
          <Choice label="Games" options={SCOPES} first value={scope} onChange={setScope} />
        )}
        <p>
          A game that is reset can be played again, with new luck. Its result stays on record as
          void, and counts nowhere. This cannot be undone.
        </p>
        {entry.isOver && (
          <>
            <p className="advice">
              This student’s time has ended, so they need an extension to play.
            </p>
            <DeadlineField label="Extension until" required value={endsAt} onChange={setEndsAt} />
          </>
        )}
      </Form>
    </Dialog>
  );
}
