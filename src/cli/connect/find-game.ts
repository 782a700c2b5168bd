import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileInRuns, runFolders } from '../../arena/past-runs.js';
import { quote } from '../../engine/refusal.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { isId } from '../../server/runtime/ids.js';
import { type GameFile, readGameFile } from './game-file.js';
import type { GameFlags } from './game-flags.js';
import { findOnServer, type ServerGame } from './game-on-server.js';

/** Tell the two apart with `'file' in found`. */
type FoundGame = GameFile | ServerGame;

/** Finds the game that an argument names: a file, a game of the last run, or an id. */
export async function findGame(name: string, flags: GameFlags): Promise<FoundGame> {
  const found = await lookUp(name, flags);
  if ((flags.at ?? 0) <= found.at) return found;
  if ('stop' in found) await found.stop?.();
  throw new OperatorError(`--at must be from 0 to ${found.at} in this game`);
}

async function lookUp(name: string, flags: GameFlags): Promise<FoundGame> {
  if (existsSync(name)) return readGameFile(name, flags.side);
  if (isId(name)) {
    const id = name.toLowerCase();
    const file = await fileInRuns(id);
    return file ? readGameFile(file, flags.side) : findOnServer(id, flags);
  }
  const [lastRun] = await runFolders();
  const file = lastRun && join(lastRun, 'games', `${name.replace(/\.json\.gz$/, '')}.json.gz`);
  if (file && existsSync(file)) return readGameFile(file, flags.side);
  const ofLastRun = lastRun
    ? `a game of the last run, ${lastRun}`
    : 'a game of a run in this folder';
  throw new OperatorError(`${quote(name)} is not a file, an id, or ${ofLastRun}`);
}
