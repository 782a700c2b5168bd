import { useRef, useState } from 'react';
import { connection } from '../api/connection.js';

type Action<Args extends unknown[]> = (...args: Args) => Promise<unknown>;

let runningOnPage = 0;

/**
 * Guards an action against being started twice. `run` does nothing while a call with the same
 * arguments is running, unless the action is `repeatable`. While the server is unreachable only one
 * action on the page may wait for it, so that impatient clicks do not all take effect when it returns.
 */
export function useGuarded<Args extends unknown[]>(
  action: Action<Args>,
  { repeatable = false } = {},
) {
  const running = useRef(new Set<string | symbol>());
  const [pending, setPending] = useState(false);

  async function run(...args: Args): Promise<void> {
    const key = repeatable ? Symbol() : JSON.stringify(args);
    if (running.current.has(key)) return;
    if (runningOnPage > 0 && connection.get().retrying > 0) {
      throw new Error('This was not sent: your last action is still waiting for the server.');
    }
    running.current.add(key);
    runningOnPage++;
    setPending(true);
    try {
      await action(...args);
    } finally {
      running.current.delete(key);
      runningOnPage--;
      setPending(running.current.size > 0);
    }
  }

  return { run, pending };
}

/** A guarded action that keeps its latest error, for an `ErrorMessage` to show. */
export function useAction<Args extends unknown[]>(
  action: Action<Args>,
  options?: { repeatable: boolean },
) {
  const [error, setError] = useState<Error | null>(null);
  const { run, pending } = useGuarded(async (...args: Args) => {
    setError(null);
    await action(...args);
  }, options);
  return { run: (...args: Args): void => void run(...args).catch(setError), pending, error };
}
