import { listGames } from '../../arena/past-runs.js';
import type { RunFolder } from '../../arena/run-folder.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { readGameFile } from '../connect/game-file.js';
import type { Handler } from './link-server.js';
import type { ReplayOptions } from './replay-options.js';
import { runPage } from './run-page.js';
import type { Show } from './show.js';
import { redirectTo, type ShownGame } from './web-address.js';

/** Lists a run's games on a page, and imports each when its link is first followed. */
export async function showRun(folder: RunFolder, { at, side }: ReplayOptions): Promise<Show> {
  if (at !== undefined || side !== undefined) {
    throw new OperatorError('--at and --side are for one game, so name one');
  }
  const games = await listGames(folder);
  if (games.length === 0) throw new OperatorError(`the run ${folder.path} has no finished game`);
  const viewer = await (await import('./viewer.js')).Viewer.start();
  const imported = new Map<string, ShownGame>();

  const handle: Handler = async (query) => {
    const [id, side] = [query.get('game'), query.get('side') ?? undefined];
    if (id === null) return { html: runPage(folder.settings, games, query.get('key') ?? '') };
    const file = games.find(({ gameId }) => gameId === id)?.file;
    if (!file) return { status: 404, text: 'This run has no such game.' };
    const seat = `${id} ${side}`;
    const game = imported.get(seat) ?? (await viewer.import(await readGameFile(file, side), side));
    imported.set(seat, game);
    return redirectTo(game, query);
  };
  return { title: `the games of ${folder.path}`, handle, stop: viewer.server.stop };
}
