/** Short, because a write needs about ten turns of the event loop, and each may wait for a slice. */
const SLICE_MS = 2;

const waiting: (() => void)[] = [];
let sliceEnd: number | undefined;

/**
 * Await this between the steps of long work. All such work shares one slice of time per turn of the
 * event loop, in rotation, so however much of it there is, other requests are still answered.
 */
export function giveWay(): Promise<void> | undefined {
  const now = performance.now();
  if (now < (sliceEnd ?? startSlice())) return undefined;
  return new Promise((resolve) => waiting.push(resolve));
}

function startSlice(): number {
  setImmediate(endSlice);
  return (sliceEnd = performance.now() + SLICE_MS);
}

function endSlice(): void {
  sliceEnd = undefined;
  if (waiting.length > 0) resumeUntil(startSlice());
}

function resumeUntil(end: number): void {
  waiting.shift()?.();
  // A tick that is queued from a microtask runs when all microtasks have: when that job next stops.
  queueMicrotask(() =>
    process.nextTick(() => waiting.length > 0 && performance.now() < end && resumeUntil(end)),
  );
}
