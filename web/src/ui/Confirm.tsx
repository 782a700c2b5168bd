import type { ReactNode } from 'react';
import { Dialog } from './Dialog.js';
import { Form } from './Form.js';

interface Props {
  title: string;
  verb: string;
  look?: 'primary' | 'danger';
  action: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, verb, look = 'danger', action, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={verb} look={look} action={action} onDone={onClose}>
        <p>{children}</p>
      </Form>
    </Dialog>
  );
}
