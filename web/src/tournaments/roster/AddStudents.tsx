import { api, bodyOf } from '../../api/client.js';
import { usePlayer } from '../../app/usePlayer.js';
import { Dialog } from '../../ui/Dialog.js';
import { Form } from '../../ui/Form.js';
import { useDraft } from '../../ui/useDraft.js';
import { andRefresh } from '../useTournament.js';
import type { RosterDraft } from './read-roster.js';
import { RosterField } from './RosterField.js';
import { sendRoster } from './send-roster.js';

export function AddStudents({ id, onClose }: { id: string; onClose: () => void }) {
  const key = `roster.${id}.${usePlayer().data?.id}`;
  const { draft, setDraft, discard } = useDraft<RosterDraft>(key, { text: '' });

  async function add() {
    const params = { path: { id } };
    await sendRoster(draft, (roster) =>
      andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/roster', { params, body: { roster } }))),
    );
    discard();
  }

  return (
    <Dialog title="Add students" shape="wide" onClose={onClose}>
      <Form submit="Add" action={add} onDone={onClose}>
        <RosterField value={draft} onChange={setDraft} />
      </Form>
    </Dialog>
  );
}
