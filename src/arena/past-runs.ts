import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import { RunFolder, RUNS, SETTINGS, STANDINGS } from './run-folder.js';
import { gamesOfRun, type RunGame } from './run-games.js';

/** The folders of the arena's runs under the working folder. Ids sort by time, so the newest is first. */
export async function runFolders(): Promise<string[]> {
  const names = await readdir(RUNS).catch(() => []);
  const folders = names.sort().map((name) => join(RUNS, name));
  return folders.filter((folder) => existsSync(join(folder, SETTINGS))).reverse();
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

async function fileInRun(path: string, id: string): Promise<string | undefined> {
  const folder = await RunFolder.open(path);
  return folder && (await listGames(folder)).find(({ gameId }) => gameId === id)?.file;
}

/** A run's finished games. Its standings list them, which saves reading every game's file. */
export async function listGames(folder: RunFolder): Promise<RunGame[]> {
  try {
    const text = await readFile(join(folder.path, STANDINGS), 'utf8');
    const { games } = JSON.parse(text) as { games: RunGame[] };
    // The folder may have been moved, even from Windows, whose rules know both kinds of slash.
    const pathOf = (file: string) => join(folder.path, 'games', win32.basename(file));
    return games.map((game) => ({ ...game, file: pathOf(game.file) }));
  } catch {
    // A run that was stopped has no standings.
    return gamesOfRun(folder);
  }
}
