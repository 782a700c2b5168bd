import { useState } from 'react';
import { api, bodyOf } from '../../api/client.js';
import { Dialog } from '../../ui/Dialog.js';
import { binderOf, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { changedFields } from '../changed-fields.js';
import { DeadlineField } from '../DeadlineField.js';
import type { DialogProps } from '../types.js';
import { andRefresh } from '../useTournament.js';
import { type Privacy, PrivacyFields } from './PrivacyFields.js';

export function EditSettings({ tournament, onClose }: DialogProps) {
  const { id, status, name, endsAt, secretShown } = tournament;
  const standings = tournament.standings as Privacy['standings'];
  const [before] = useState({ name, endsAt: endsAt ?? null, standings, secretShown });
  const [values, setValues] = useState(before);
  const bind = binderOf(values, setValues);

  function save() {
    const request = { params: { path: { id } }, body: changedFields(before, values) };
    return andRefresh(id, bodyOf(api.PATCH('/v1/tournaments/{id}', request)));
  }

  return (
    <Dialog title="Change the settings" onClose={onClose}>
      <Form submit="Save" action={save} onDone={onClose}>
        <TextField label="Name" required maxLength={100} dir="auto" data-first {...bind('name')} />
        {status !== 'finished' && <DeadlineField label="Deadline, if any" {...bind('endsAt')} />}
        <PrivacyFields
          value={values}
          onChange={(privacy) => setValues({ ...values, ...privacy })}
        />
      </Form>
    </Dialog>
  );
}
