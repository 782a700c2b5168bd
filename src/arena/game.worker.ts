import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { keepToCores } from './cores.js';
import { type PlayedFixture, playFixture, type Task } from './play-fixture.js';
import type { RunSettings } from './run-folder.js';

export interface WorkerData {
  settings: RunSettings;
  cores: number[];
}

const { settings, cores } = workerData as WorkerData;
keepToCores(cores);

export default (task: Task): Promise<PlayedFixture> =>
  playFixture(settings, task, (notice) => parentPort?.postMessage(notice));
