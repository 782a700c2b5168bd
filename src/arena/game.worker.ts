import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { keepToCores } from './cores.js';
import { playFixture, type Task } from './play-fixture.js';
import { type GameRecord, RunFolder, type RunSettings } from './run-folder.js';

export interface WorkerData {
  settings: RunSettings;
  path: string;
  cores: number[];
}

const { settings, path, cores } = workerData as WorkerData;
const folder = new RunFolder(settings, path);
keepToCores(cores);

export default (task: Task): Promise<GameRecord> =>
  playFixture(folder, task, (notice) => parentPort?.postMessage(notice));
