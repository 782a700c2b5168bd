function ignoreOn(controls: string, event: Event): void {
  const control = event.target instanceof Element && event.target.closest(controls);
  if (!control || control.hasAttribute('data-repeatable')) return;
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  if (event.detail > 1) ignoreOn('button, a', event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') ignoreOn('button, a, input', event);
}

/**
 * Makes a double click, or a held Enter key, count as one press. It listens on the whole page,
 * because the second press often hits another control that has taken the place of the first.
 */
export function ignoreRepeatedPresses(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
