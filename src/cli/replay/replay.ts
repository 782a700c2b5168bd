import open from 'open';
import { runFolders } from '../../arena/past-runs.js';
import { RunFolder, RUNS } from '../../arena/run-folder.js';
import { escapeControls } from '../../engine/escape-controls.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { stopRequest } from '../../server/runtime/stop-request.js';
import { exitCodeOf } from '../exit-code.js';
import { serveLinks } from './link-server.js';
import type { ReplayOptions } from './replay-options.js';
import { showGame } from './show-game.js';
import { showRun } from './show-run.js';

/** Serves a link to a game or to a run's games, until it is stopped. */
export async function replay(name: string | undefined, options: ReplayOptions): Promise<void> {
  const target = name ?? (await lastRun());
  const run = await RunFolder.open(target);
  const show = await (run ? showRun(run, options) : showGame(target, options));
  const { lasting, single } = await serveLinks(show.handle, show.query ?? {});

  const lines = [`Watch ${show.title} at`, `    ${lasting}`, ...(show.advice ?? [])];
  console.log([...lines, 'The link works until you press Ctrl-C.'].map(escapeControls).join('\n'));
  // The link is printed, so a machine with no browser loses nothing.
  if (options.open) open(single).catch(() => undefined);

  const signal = (await stopRequest()) as NodeJS.Signals;
  await show.stop?.();
  process.exit(exitCodeOf(signal));
}

async function lastRun(): Promise<string> {
  const [folder] = await runFolders();
  if (folder) return folder;
  throw new OperatorError(
    `there is no run in ${RUNS}. Play one with "starmaze arena", or name a game`,
  );
}
