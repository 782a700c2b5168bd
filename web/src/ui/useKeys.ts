import { useEffectEvent, useLayoutEffect } from 'react';
import { keyNameOf } from './keyNameOf.js';

/** Actions by `KeyboardEvent.key`, letters in lower case. An absent action leaves the key alone. */
export type KeyBindings = Record<string, ((event: KeyboardEvent) => void) | undefined>;

// Space presses a button only if Tab reached it. A button also gets the focus from a click, or
// when its dialog closes, and then Space still belongs to the game.
let tabPressed = false;
let focusedByTab = false;
addEventListener('keydown', ({ key }) => (tabPressed = key === 'Tab'), { capture: true });
addEventListener('pointerdown', () => (tabPressed = focusedByTab = false));
addEventListener('focusin', () => (focusedByTab = tabPressed));

/** Whether the key already means something where the focus is. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], select, [data-scrolls]'))
    return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches('[type=radio], [type=checkbox]')) return /^(Arrow| )/.test(key);
  if (target.matches('button')) return key === ' ' && focusedByTab;
  return target.matches('input, textarea');
}

export function useKeys(bindings: KeyBindings): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = keyNameOf(event);
    const action = name && bindings[name];
    if (!action || isTaken(event)) return;
    event.preventDefault();
    action(event);
  });
  // A layout effect binds the keys before the first paint, so that no key press is missed.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
