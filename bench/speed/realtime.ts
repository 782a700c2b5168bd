import { once } from 'node:events';
import { get, type ClientRequest } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Random } from '../../src/engine/random.js';
import { LOCKSTEP, type Galaxy } from './support/api.js';
import { Connection, register } from './support/connection.js';
import { metric, millisecondsOf, othersCpuMs, percentile, times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading, round } from './support/report.js';

const PER_PLAYER = 100;
const STEP = 1000;
const WATCHED_STEP = 200;
const MAX_GALAXIES = 20_000;
const READERS = 10;
/** A galaxy that nobody watches is saved every six seconds, so a count takes a multiple of that. */
const COUNT_SECONDS = 12;

interface Load {
  galaxies: number;
  percentRun: number;
  readMs: number;
  megabytes: number;
  /** The servers' processor time for a cycle, with the reads' share in it. */
  cpuMsPerCycle: number;
  /** What the machine spent besides the servers and this process, which is PostgreSQL's. */
  otherMsPerCycle: number;
}

/** Real-time galaxies at a cycle a second against `normal`, and people who read them. */
class GalaxyLoad {
  /** The path by which to read each galaxy. */
  private readonly galaxies: string[] = [];
  private readonly streams: ClientRequest[] = [];

  /** @param isWatched whether each galaxy has a spectator on a stream of patches */
  constructor(
    private readonly urls: string[],
    private readonly isWatched: boolean,
  ) {}

  async growTo(count: number): Promise<void> {
    const { length } = this.galaxies;
    await Promise.all(
      times((count - length) / PER_PLAYER, (index) => this.addPlayer(length + index)),
    );
    await setTimeout(6000);
  }

  close(): void {
    for (const stream of this.streams) stream.destroy();
  }

  async measure(seconds: number): Promise<Load> {
    const { urls, galaxies } = this;
    const sample = async () => ({
      cycles: await metric(urls, 'starmaze_realtime_cycles_total'),
      time: performance.now(),
      cpuMs: 1000 * (await metric(urls, 'process_cpu_seconds_total')),
      machineMs: othersCpuMs(),
    });
    const before = await sample();
    const reads = await Promise.all(
      times(READERS, (index) => this.read(index, before.time + seconds * 1000)),
    );
    await setTimeout(Math.max(0, before.time + seconds * 1000 - performance.now()));
    const after = await sample();
    const cycles = after.cycles - before.cycles;
    const cpuMs = after.cpuMs - before.cpuMs;
    return {
      galaxies: galaxies.length,
      percentRun: (100 * cycles) / ((galaxies.length * (after.time - before.time)) / 1000),
      readMs: percentile(reads.flat(), 99),
      megabytes: (await metric(urls, 'process_resident_memory_bytes')) / 1e6,
      cpuMsPerCycle: cpuMs / cycles,
      otherMsPerCycle: (after.machineMs - before.machineMs - cpuMs) / cycles,
    };
  }

  /** This player's galaxies are forks of ten wars that are 150 cycles old, so the computer is busy. */
  private async addPlayer(seed: number): Promise<void> {
    const url = this.urls[seed % this.urls.length]!;
    const player = await register(url);
    for (let war = 0; war < 10; war++) {
      const source = await player.post<Galaxy>('/v1/galaxies', {
        seed: seed * 10 + war,
        clock: LOCKSTEP,
      });
      await player.post(`/v1/galaxies/${source.id}/advance`, { cycles: 150 });
      for (let copy = 0; copy < PER_PLAYER / 10; copy++) {
        const fork = { at: 150 - copy, clock: { mode: 'realtime' } };
        const { id, watchKey } = await player.post<Galaxy>(`/v1/galaxies/${source.id}/fork`, fork);
        await player.post(`/v1/galaxies/${id}/resume`);
        this.galaxies.push(`/v1/galaxies/${id}?watchKey=${watchKey}`);
        if (this.isWatched)
          await this.watch(`${url}/v1/galaxies/${id}/stream?delta=true&watchKey=${watchKey}`);
      }
    }
    player.close();
  }

  private async watch(url: string): Promise<void> {
    const stream = get(url, { agent: false }, (response) => {
      if (response.statusCode !== 200) throw new Error(`a stream got ${response.statusCode}`);
      response.resume();
    });
    this.streams.push(stream);
    await once(stream, 'response');
  }

  /** Reads a random galaxy about ten times a second, and gives each read's time. */
  private async read(index: number, until: number): Promise<number[]> {
    const reader = new Connection(this.urls[index % this.urls.length]!);
    const random = new Random(index);
    const samples: number[] = [];
    while (performance.now() < until - 200) {
      await setTimeout(random.between(50, 150));
      samples.push(await millisecondsOf(() => reader.send('GET', random.pick(this.galaxies))));
    }
    reader.close();
    return samples;
  }
}

const isHeld = ({ percentRun, readMs }: Load) => percentRun >= 99 && readMs < 100;

/** Adds galaxies in steps until cycles or reads fall behind, and gives each load. */
export async function raiseLoad(urls: string[], isWatched = false): Promise<Load[]> {
  const load = new GalaxyLoad(urls, isWatched);
  const loads: Load[] = [];
  const step = isWatched ? WATCHED_STEP : STEP;
  for (let count = step; count <= MAX_GALAXIES && loads.every(isHeld); count += step) {
    await load.growTo(count);
    loads.push(await load.measure(COUNT_SECONDS));
  }
  load.close();
  return loads;
}

export const mostHeld = (loads: Load[]): number => loads.findLast(isHeld)?.galaxies ?? 0;

export async function realtime(): Promise<void> {
  heading('Real-time galaxies at a cycle a second, against normal');
  const loads = await using([startStarmaze()], raiseLoad);
  const [first] = loads;
  figure('1,000 galaxies: due cycles run', first!.percentRun, '%', { atLeast: 99 });
  figure('1,000 galaxies: reads at p99', first!.readMs, 'ms', { atMost: 100 });
  figure('1,000 galaxies: resident memory', first!.megabytes, 'MB', { atMost: 500 });
  figure('most held, in steps of 1,000', mostHeld(loads), 'galaxies');
  printLoads(loads);

  const watched = await using([startStarmaze()], (urls) => raiseLoad(urls, true));
  figure('most held with every galaxy watched, in steps of 200', mostHeld(watched), 'galaxies');
  printLoads(watched);
}

export function printLoads(loads: Load[]): void {
  for (const { galaxies, percentRun, readMs, megabytes, cpuMsPerCycle, otherMsPerCycle } of loads) {
    const figures = [
      `${round(percentRun)}% run`,
      `p99 ${round(readMs)} ms`,
      `${round(megabytes)} MB`,
      `${round(cpuMsPerCycle)} ms of CPU a cycle, and ${otherMsPerCycle.toFixed(3)} ms elsewhere`,
    ];
    console.log(`    ${round(galaxies)}: ${figures.join(', ')}`);
  }
}
