import { useState } from 'react';
import type { Seat } from '../api/Seat.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/Form.js';

interface Props {
  seat: Seat;
  name: string;
  onDone: () => void;
}

export function RenameForm({ seat, name, onDone }: Props) {
  const [draft, setDraft] = useState(name);
  return (
    <Form submit="Rename" action={() => seat.rename(draft)} onDone={onDone}>
      <TextField label="Name of the game" value={draft} onChange={setDraft} required data-first />
    </Form>
  );
}
