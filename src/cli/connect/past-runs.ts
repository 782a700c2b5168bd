import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import { RUNS } from '../../arena/run-folder.js';

/** The folders of the arena's runs under the working folder. Ids sort by time, so the newest is first. */
export async function runFolders(): Promise<string[]> {
  const names = await readdir(RUNS).catch(() => []);
  const folders = names.sort().map((name) => join(RUNS, name));
  return folders.filter((folder) => existsSync(join(folder, 'settings.json'))).reverse();
}

/** The file of the game with this id, if a run has it. */
export async function fileInRuns(id: string): Promise<string | undefined> {
  for (const folder of await runFolders()) {
    // One damaged run must not hide the games of the others.
    const file = await fileInRun(folder, id).catch(() => undefined);
    if (file) return file;
  }
  return undefined;
}

async function fileInRun(folder: string, id: string): Promise<string | undefined> {
  const text = await readFile(join(folder, 'standings.json'), 'utf8');
  const { games } = JSON.parse(text) as { games: { gameId: string; file: string }[] };
  const game = games.find(({ gameId }) => gameId === id);
  // The folder may have been moved, even from Windows, whose rules know both kinds of slash.
  return game && join(folder, 'games', win32.basename(game.file));
}
