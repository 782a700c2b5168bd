import { useEffectEvent, useLayoutEffect } from 'react';

/** Actions by `KeyboardEvent.key`, letters in lower case. An absent action leaves the key alone. */
export type KeyBindings = Record<string, ((event: KeyboardEvent) => void) | undefined>;

// Space presses a button that was reached by Tab, but not one that a click left focused.
let focusedByPointer = false;
addEventListener('pointerdown', () => (focusedByPointer = true));
addEventListener('keydown', ({ key }) => (focusedByPointer &&= key !== 'Tab'));

/** Whether the key already means something where the focus is. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], select')) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches('button')) return key === ' ' && !focusedByPointer;
  return target.matches('input, textarea');
}

export function useKeys(bindings: KeyBindings): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = bindings[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || isTaken(event)) return;
    event.preventDefault();
    action(event);
  });
  // Bound before the screen is painted, so that no key falls between the two.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
