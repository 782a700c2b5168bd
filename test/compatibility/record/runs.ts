import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '../../grading/folders.js';
import { MAIN } from '../../support/program.js';
import { FILES, RUNS } from '../runs.js';

/** Keeps the folder of each run, and imports one of their games with its logs. */
export async function recordRuns(recorder, ada) {
  for (const [name, args] of Object.entries(RUNS)) {
    const cwd = join(recorder.server.database.folder, name);
    writeTree(cwd, FILES);
    execFileSync(process.execPath, [MAIN, ...args, '--seeds=2'], { cwd, stdio: 'pipe' });
    const runs = join(cwd, 'data', 'runs');
    cpSync(join(runs, readdirSync(runs)[0]), join(recorder.folder, 'runs', name), {
      recursive: true,
    });
  }

  const file = readFileSync(join(recorder.folder, 'runs/mazes/games/seed0-bot1-chase.json.gz'));
  const { url } = await ada.create('/v1/maze-games/import', file);
  await recorder.read(ada, `${url}/debug`);
  await recorder.game('maze-from-the-arena', url, ada);
}
