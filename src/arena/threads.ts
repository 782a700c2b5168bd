import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { keepToCores, shareCores } from './cores.js';
import type { WorkerData } from './game.worker.js';
import { type Notice, type PlayedFixture, playFixture, type Task } from './play-fixture.js';
import type { RunSettings } from './run-folder.js';

/** Read before this thread is kept to its own cores, since only those would be counted then. */
export const CORES = availableParallelism();

/**
 * Plays games on a thread for each core. A game's engine and its bots take turns on that core, so no
 * game waits for another. The first thread is this one, which has the engine loaded already.
 */
export class Threads {
  private readonly count: number;
  private readonly workers: Piscina<Task, PlayedFixture>[];
  private readonly closing = new AbortController();

  /** @param games how many are to be played, so that no thread is started in vain */
  constructor(
    private readonly settings: RunSettings,
    { concurrency, games }: { concurrency: number; games: number },
    private readonly tell: (notice: Notice) => void,
  ) {
    setMaxListeners(concurrency, this.closing.signal);
    this.count = Math.min(concurrency, CORES);
    const [own = [], ...others] = shareCores(this.count).slice(0, games);
    this.workers = others.map((cores) =>
      new Piscina<Task, PlayedFixture>({
        filename: new URL('./game.worker.js', import.meta.url).href,
        workerData: { settings, cores } satisfies WorkerData,
        minThreads: 1,
        maxThreads: 1,
        concurrentTasksPerWorker: concurrency,
        // By default an idle worker blocks, and would not see its bots exit.
        atomics: 'disabled',
      }).on('message', tell),
    );
    keepToCores(own);
    // A run is short, and each thread compiles the engine anew. With less inlining, V8 saves more time in
    // compiling than it loses in running.
    setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  }

  /** @param slot from 0 to below `concurrency`. Each has one game at a time. */
  play(slot: number, task: Task): Promise<PlayedFixture> {
    const worker = this.workers[(slot % this.count) - 1];
    return worker?.run(task) ?? playFixture(this.settings, task, this.tell, this.closing.signal);
  }

  /** Abandons the games under way. Their bots are killed. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.workers.map((worker) => worker.destroy()));
  }
}
