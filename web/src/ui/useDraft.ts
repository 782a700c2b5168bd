import { useState } from 'react';

/**
 * State for a form, which this tab keeps across Back and reloads until it is discarded.
 * The key must name the player, so that the next one to sign in does not see it.
 */
export function useDraft<Draft extends object>(key: string, initial: Draft) {
  const storageKey = `starmaze.draft.${key}`;
  const [draft, setState] = useState<Draft>(() => ({
    ...initial,
    ...(JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') as Partial<Draft>),
  }));

  function setDraft(next: Draft) {
    setState(next);
    sessionStorage.setItem(storageKey, JSON.stringify(next));
  }

  return { draft, setDraft, discard: () => sessionStorage.removeItem(storageKey) };
}
