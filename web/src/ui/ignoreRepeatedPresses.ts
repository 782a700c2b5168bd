/** The repeatable controls that were on the page when the present series of clicks began. */
let repeatable: Element[] = [];

function controlOf({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event, 'button, a');
  if (event.detail <= 1) repeatable = Array.from(document.querySelectorAll('[data-repeatable]'));
  else if (control && !repeatable.includes(control)) ignore(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && controlOf(event, 'button, a, input')) ignore(event);
}

/**
 * Makes a double click, or a held Enter key, count as one press. It listens on the whole page,
 * because the second press often hits another control that has taken the place of the first.
 * On a repeatable control each click counts, unless an earlier click has just brought it up.
 */
export function ignoreRepeatedPresses(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
