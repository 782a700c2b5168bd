import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type * as Engine from '../../src/engine/index.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const SECONDS = 3;

/** The build is measured, as users run it, and not the source as tsx compiles it. */
const BUILT = new URL('../../dist/src/engine/index.js', import.meta.url);

/** The engine as a library, from JavaScript and from Python. PYTHON must have gymnasium. */
export async function library(): Promise<void> {
  heading('The library, against four random ghosts on classic');
  const engine = (await import(BUILT.href)) as typeof Engine;
  cloneAndMove(engine, 1);
  figure('a clone and a move', cloneAndMove(engine, SECONDS), 'a second', { atLeast: 100_000 });

  const { stdout } = await using([startStarmaze()], ([url]) =>
    promisify(execFile)(process.env.PYTHON ?? 'python3', ['bench/python/steps.py', url!], {
      env: {
        ...process.env,
        PYTHONPATH: 'clients/python/src',
        STARMAZE_COMMAND: 'node dist/src/main.js',
      },
    }),
  );
  const { http, single, vector } = JSON.parse(stdout) as Record<
    'http' | 'single' | 'vector',
    number
  >;
  figure('a Python loop over HTTP', http, 'steps/s');
  figure('one Gymnasium environment', single, 'steps/s');
  figure('  against HTTP', single / http, 'times', { atLeast: 20 });
  figure('a vector of 64', vector, 'steps/s');
  figure('  against HTTP', vector / http, 'times', { atLeast: 60 });
}

/** Tries each legal move on a clone, as a search does, and goes on with one of them. */
function cloneAndMove({ createMaze }: typeof Engine, seconds: number): number {
  const start = createMaze({ seed: 1, ghostStrategy: 'random', startScreen: 5 });
  const began = performance.now();
  let [maze, count] = [start, 0];
  while (performance.now() - began < seconds * 1000) {
    const clones = maze.view().legalMoves.map((move) => {
      const clone = maze.clone();
      clone.play(move);
      return clone;
    });
    count += clones.length;
    maze = clones[Math.floor(Math.random() * clones.length)]!;
    if (maze.view().status !== 'playing') maze = start;
  }
  return count / ((performance.now() - began) / 1000);
}
