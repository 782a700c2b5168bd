/** Short, because a write needs about ten turns of the event loop, and each may wait for a slice. */
const SLICE_MS = 2;
const MAX_REST_MS = 5;

const waiting: (() => void)[] = [];
let sliceEnd: number | undefined;
let overrunMs = 0;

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
  // After a step that was longer than a slice, the others get a while, or each turn would bring one.
  if (overrunMs > SLICE_MS) {
    setTimeout(endSlice, Math.min(overrunMs, MAX_REST_MS));
    overrunMs = 0;
    return;
  }
  sliceEnd = undefined;
  if (waiting.length > 0) resumeUntil(startSlice());
}

function resumeUntil(end: number): void {
  waiting.shift()?.();
  // A tick that is queued from a microtask runs when all microtasks have: when that job next stops.
  queueMicrotask(() =>
    process.nextTick(() => {
      overrunMs = performance.now() - end;
      if (overrunMs < 0 && waiting.length > 0) resumeUntil(end);
    }),
  );
}
