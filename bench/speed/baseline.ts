import { join } from 'node:path';
import { lockstep } from './cycles.js';
import { movesPerSecond } from './moves.js';
import { median } from './support/measure.js';
import { newSqliteUrl, startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const ROUNDS = 5;
const LOADS = { 'saved single moves': movesPerSecond, 'lock-step cycles': lockstep };

/** Compares this build with the built checkout that BASELINE names. Without one it does nothing. */
export async function baseline(): Promise<void> {
  const folder = process.env.BASELINE;
  if (!folder) return;
  heading(`Beside ${folder} (median of ${ROUNDS} rounds, taken in turn)`);
  for (const [name, load] of Object.entries(LOADS)) {
    const rateOf = (root: string) =>
      using([startStarmaze(newSqliteUrl(), join(root, 'dist/src/main.js'))], load);
    const [theirs, ours]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      theirs.push(await rateOf(folder));
      ours.push(await rateOf('.'));
    }
    figure(`${name}, there`, median(theirs), 'a second');
    figure(`${name}, here`, median(ours), 'a second');
    figure('  here against there', median(ours) / median(theirs), '×');
  }
}
