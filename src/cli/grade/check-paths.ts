import { existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { RUNS } from '../../arena/run-folder.js';
import { isWithin } from '../../bots/sandbox/mounts.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { cannotWrite, checkWritable } from '../arena/results.js';
import type { GradeOptions } from './grade-options.js';

/** Refuses a folder that is not one, and any output that cannot be written or would change the folder. */
export async function checkPaths(folder: string, options: GradeOptions): Promise<void> {
  const { gradebook, out, csv, feedback } = options;
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    const advice = folder.endsWith('.zip') ? '. Unzip it first' : '';
    throw new OperatorError(`${folder} is not a folder${advice}`);
  }
  const inside = [RUNS, out, csv, feedback].find(
    (path) => path !== undefined && isWithin(realPathOf(path), realPathOf(folder)),
  );
  if (inside !== undefined) {
    const advice = inside === RUNS ? 'Run this from another folder' : 'Choose another place';
    throw new OperatorError(`${inside} would be written among the submissions. ${advice}`);
  }
  if (csv && [gradebook, out].some((path) => path && realPathOf(path) === realPathOf(csv))) {
    throw new OperatorError('--csv would overwrite the gradebook');
  }
  for (const file of [out, csv]) if (file !== undefined) await checkWritable(file);
  if (feedback !== undefined) {
    await mkdir(feedback, { recursive: true }).catch(cannotWrite(feedback));
    await checkWritable(join(feedback, '.test'));
  }
}

/** Follows the links in a path, whose last parts need not exist yet. */
export function realPathOf(path: string): string {
  const full = resolve(path);
  const isEnd = existsSync(full) || dirname(full) === full;
  return isEnd ? realpathSync(full) : join(realPathOf(dirname(full)), basename(full));
}
