import { type ReactNode, useRef } from 'react';
import { Button } from './Button.js';
import { ErrorMessage } from './ErrorMessage.js';
import { useAction } from './useAction.js';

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
  const form = useRef<HTMLFormElement>(null);
  const { run, pending, error } = useAction(async () => {
    await action();
    // If the form was closed meanwhile, `onDone` could close whatever has been opened since.
    if (form.current) onDone?.();
  });
  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      {children}
      <ErrorMessage error={error} />
      <div className="row form-end">
        <Button type="submit" look={look} aria-busy={pending}>
          {submit}
        </Button>
        {extra}
      </div>
    </form>
  );
}
