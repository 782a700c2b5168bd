import { cpus } from 'node:os';
import { setTimeout } from 'node:timers/promises';

const WARM_UP_MS = 10_000;
const MEASURE_MS = 6000;

/** Does one thing at a time, again and again. */
export interface Worker {
  move(): Promise<unknown>;
  close(): void;
}

/** Moves a second, of all workers together, after a warm-up. */
export async function throughput(starts: Promise<Worker>[]): Promise<number> {
  const workers = await Promise.all(starts);
  const end = performance.now() + WARM_UP_MS + MEASURE_MS;
  let done = 0;
  const loops = workers.map(async (worker) => {
    for (; performance.now() < end; done++) await worker.move();
    worker.close();
  });
  const rate = setTimeout(WARM_UP_MS).then(async () => {
    const [before, start] = [done, performance.now()];
    await setTimeout(end - start);
    return ((done - before) * 1000) / (performance.now() - start);
  });
  await Promise.all(loops);
  return rate;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The processor time that all processes but this one have used so far. */
export function othersCpuMs(): number {
  const { user, system } = process.cpuUsage();
  const busy = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  return busy - (user + system) / 1000;
}

export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]!;

export const median = (values: number[]): number => percentile(values, 50);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** One figure of `/metrics`, summed over servers. */
export async function metric(urls: string[], name: string): Promise<number> {
  const pages = await Promise.all(urls.map(async (url) => (await fetch(`${url}/metrics`)).text()));
  const pattern = new RegExp(`^${name} (\\S+)$`, 'm');
  return pages.reduce((sum, page) => sum + Number(pattern.exec(page)?.[1]), 0);
}
