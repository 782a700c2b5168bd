import type { ComponentProps } from 'react';
import { Icon, type IconName } from './Icon.js';
import { attempt } from './notices.js';
import { useGuarded } from './useAction.js';

interface Props extends ComponentProps<'button'> {
  icon?: IconName;
  /** The accessible name, for a button that has only an icon or a short text. */
  label?: string;
  look?: 'primary' | 'quiet' | 'danger';
  /** The keyboard shortcut to show. Bind it separately with `useKeys`. */
  hint?: string;
  /** Use this instead of `onClick` for a request. It runs one at a time; a failure is a notice. */
  action?: () => Promise<unknown>;
  /** Each click of a double click counts, as it should for a move, a zoom or a build. */
  repeatable?: boolean;
}

export function Button({ icon, label, look, hint, action, repeatable, children, ...rest }: Props) {
  const { run, pending } = useGuarded(async () => action?.());
  return (
    <button
      type="button"
      className={`button ${look ?? ''} ${children === undefined ? 'square' : ''}`}
      aria-label={label}
      aria-keyshortcuts={hint}
      title={label && hint ? `${label} (${hint})` : label}
      aria-busy={pending || undefined}
      data-repeatable={repeatable || undefined}
      onClick={action && (() => attempt(run()))}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {hint && children !== undefined && <kbd aria-hidden data-key={hint} />}
    </button>
  );
}
