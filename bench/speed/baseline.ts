import { join } from 'node:path';
import { lockstep } from './cycles.js';
import { GAMES, pacer } from './moves.js';
import { median, times, type Worker } from './support/measure.js';
import { newSqliteUrl, startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const WARM_UP_MS = 10_000;
const BURSTS = 40;
const BURST_MS = 1000;
const CYCLE_ROUNDS = 5;

/** Compares this build with the built checkouts that BASELINE lists. Without any it does nothing. */
export async function baseline(): Promise<void> {
  const others = process.env.BASELINE?.split(',') ?? [];
  if (others.length === 0) return;
  const roots = [...others, '.'];
  const start = (root: string) => startStarmaze(newSqliteUrl(), join(root, 'dist/src/main.js'));

  heading(`Saved single moves (${BURSTS} bursts, taken in turn)`);
  const moves = await using(roots.map(start), async (urls) => {
    const teams = await Promise.all(urls.map((url) => Promise.all(times(GAMES, () => pacer(url)))));
    for (const workers of teams) await burst(workers, WARM_UP_MS);
    const rates = await inTurn(BURSTS, teams, (workers) => burst(workers, BURST_MS));
    for (const worker of teams.flat()) worker.close();
    return rates;
  });
  report(roots, moves, 'moves/s');

  heading(`Lock-step cycles (${CYCLE_ROUNDS} rounds, taken in turn)`);
  report(
    roots,
    await inTurn(CYCLE_ROUNDS, roots, (root) => using([start(root)], lockstep)),
    'cycles/s',
  );
}

/** Short turns put the machine's changes of speed on all contenders alike. */
async function inTurn<T>(rounds: number, contenders: T[], rateOf: (one: T) => Promise<number>) {
  const rates = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, one] of contenders.entries()) rates[index]!.push(await rateOf(one));
  }
  return rates;
}

async function burst(workers: Worker[], ms: number): Promise<number> {
  const began = performance.now();
  let done = 0;
  const loops = workers.map(async (worker) => {
    for (; performance.now() < began + ms; done++) await worker.move();
  });
  await Promise.all(loops);
  return (done * 1000) / (performance.now() - began);
}

function report(roots: string[], rates: number[][], unit: string): void {
  for (const [index, own] of rates.entries()) {
    figure(roots[index]!, median(own), unit);
    const ratios = own.map((rate, round) => rate / rates[0]![round]!);
    if (index > 0) figure('  against the first', median(ratios), '×');
  }
}
