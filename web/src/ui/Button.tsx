import type { ComponentProps } from 'react';
import { Icon, type IconName } from './Icon.js';

interface Props extends ComponentProps<'button'> {
  icon?: IconName;
  /** The name of a button whose face does not say all that it does. */
  label?: string;
  look?: 'primary' | 'quiet' | 'danger';
  /** The key that does the same, as a hint. `useKeys` binds it. */
  hint?: string;
}

export function Button({ icon, label, look, hint, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${look ?? ''} ${children === undefined ? 'square' : ''}`}
      aria-label={label}
      aria-keyshortcuts={hint}
      title={label && hint ? `${label} (${hint})` : label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {hint && children !== undefined && <kbd aria-hidden data-key={hint} />}
    </button>
  );
}
