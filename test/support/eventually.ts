import { setTimeout } from 'node:timers/promises';

/** Tries `check` until it stops throwing. The deadline only ends a test that would hang. */
export async function eventually(check, deadlineMs = 30_000) {
  const deadline = Date.now() + deadlineMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(25);
    }
  }
}
