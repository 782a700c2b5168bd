import { useState } from 'react';
import { Dialog } from '../../ui/Dialog.js';
import { binderOf, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { dateOf } from '../../ui/words.js';
import { changedFields } from '../changed-fields.js';
import { DeadlineField } from '../DeadlineField.js';
import { entryName, isClosed } from '../texts.js';
import type { DialogProps, Entry, Tournament } from '../types.js';
import { patchEntry } from './patch-entry.js';

function generalRule(tournament: Tournament): string {
  if (isClosed(tournament)) return 'time has ended';
  return tournament.endsAt
    ? `the deadline is ${dateOf(tournament.endsAt)}`
    : 'there is no deadline';
}

export function EditEntry({ tournament, entry, onClose }: DialogProps & { entry: Entry }) {
  const { name, studentId = null, email = null, endsAt = null } = entry;
  const [before] = useState({ name, studentId, email, endsAt });
  const [values, setValues] = useState(before);
  const bind = binderOf(values, setValues);
  const bindOptional = (key: 'studentId' | 'email') => ({
    value: values[key] ?? '',
    onChange: (text: string) => bind(key).onChange(text.trim() ? text : null),
  });
  const save = () => patchEntry(tournament.id, entry.id, changedFields(before, values));

  return (
    <Dialog title={`Edit ${entryName(tournament, entry)}`} onClose={onClose}>
      <Form submit="Save" action={save} onDone={onClose}>
        <TextField label="Name" required maxLength={100} dir="auto" data-first {...bind('name')} />
        <TextField label="Student id" {...bindOptional('studentId')} />
        <TextField label="E-mail" inputMode="email" {...bindOptional('email')} />
        <small>A correction changes no game.</small>
        <hr />
        <DeadlineField label="Extension until" {...bind('endsAt')} />
        <small>
          {tournament.status === 'finished'
            ? 'An extension reopens the tournament for this student alone.'
            : `For the others, ${generalRule(tournament)}.`}
        </small>
      </Form>
    </Dialog>
  );
}
