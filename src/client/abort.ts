/** Any of these can stop a piece of work. */
export type Signals = (AbortSignal | undefined)[];

/**
 * Calls `listener` when one of the signals aborts, until the returned function is called.
 * `AbortSignal.any` is not used, because in Node 20 a long-lived source keeps a record of each use.
 */
export function onAbort(signals: Signals, listener: () => void): () => void {
  for (const signal of signals) signal?.addEventListener('abort', listener);
  if (signals.some((signal) => signal?.aborted)) listener();
  return () => {
    for (const signal of signals) signal?.removeEventListener('abort', listener);
  };
}

export function throwIfAborted(signals: Signals): void {
  for (const signal of signals) signal?.throwIfAborted();
}

/** Waits for `ms`, or throws the reason of a signal that aborts sooner. */
export async function sleep(ms: number, signals: Signals): Promise<void> {
  let wake = (): void => undefined;
  const woken = new Promise<void>((resolve) => (wake = resolve));
  const timer = setTimeout(wake, ms);
  const stopListening = onAbort(signals, wake);
  await woken;
  clearTimeout(timer);
  stopListening();
  throwIfAborted(signals);
}
