/** `npm run fuzz` sets these. Without them a run is short, and the same every time. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);

export const TIMEOUT_MS = 300_000 + SECONDS * 1000;

/** Yields `count` round numbers, and then more until this test's share of the time is up. */
export function* rounds(count, share) {
  const end = performance.now() + SECONDS * 1000 * share;
  let round = 0;
  while (round < count || performance.now() < end) yield round++;
}

/** Rethrows an error with the seed, round and request that reproduce it. */
export function withReproduction(round, sent) {
  return (error) => {
    const shown = JSON.stringify(sent).slice(0, 3000);
    throw new Error(`FUZZ_SEED=${SEED}, round ${round}: ${error.message}\nSent: ${shown}`);
  };
}

export function report(what, counts) {
  if (SECONDS > 0) process.stderr.write(`${what}: ${JSON.stringify(counts)}\n`);
}
