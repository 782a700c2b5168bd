import { join } from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';
import { Importer } from '../../../src/server/games/files/importer.js';

const ENDLESS = join(import.meta.dirname, 'endless.worker.js');

const importer = new Importer({ create: (_kind, _context, makePlan) => makePlan() });
importer.pool.options.filename = ENDLESS;
const checks = new BroadcastChannel('endless-check');
afterAll(() => {
  checks.close();
  return importer.onApplicationShutdown();
});

it('stops checking a save whose sender has gone, and so frees its thread', async () => {
  for (let round = 0; round <= importer.pool.maxThreads; round++) {
    const sender = new AbortController();
    const begun = new Promise((resolve) => (checks.onmessage = resolve));
    const done = importer.import({}, { signal: sender.signal }, Buffer.from('{}'));
    await begun;
    sender.abort(new Error('gone'));
    await expect(done).rejects.toThrow('gone');
  }
});
