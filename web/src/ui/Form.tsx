import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './Button.js';
import { Complaint } from './Complaint.js';

interface Props {
  /** The words on the submit button. */
  submit: string;
  action: () => Promise<unknown>;
  onDone?: () => void;
  look?: 'primary' | 'danger';
  /** More buttons, beside the submit button. */
  extra?: ReactNode;
  children?: ReactNode;
}

/** A form that runs one action at a time, and shows its refusal. */
export function Form({ submit, action, onDone, look = 'primary', extra, children }: Props) {
  const { mutate, isPending, error } = useMutation({ mutationFn: action });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(undefined, { onSuccess: () => onDone?.() });
      }}
    >
      {children}
      <Complaint error={error} />
      <div className="row form-end">
        <Button type="submit" look={look} aria-busy={isPending}>
          {submit}
        </Button>
        {extra}
      </div>
    </form>
  );
}
