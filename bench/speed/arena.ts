import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { Standings } from '../../src/contest/standings/standings.dto.js';
import { median, times } from './support/measure.js';
import { newFolder } from './support/processes.js';
import { figure, heading } from './support/report.js';

const ROUNDS = 5;
const STARTER = 'python3 examples/bots/maze_starter.py';
const [ONE_CORE, TWO_CORES] = ['0', '0,1'];

/** Uses this much of the processor for each turn, however long it has to wait for it. */
const thinker = (seconds: number) => `python3 -c '
import sys, time
for line in sys.stdin:
    end = time.process_time() + ${seconds}
    while time.process_time() < end: pass
    print("{\\"move\\": \\"pass\\"}")'`;

/** Stands still. With marks, it also logs a line and draws that many at every move. */
const drawer = (marks: number) => `python3 -c '
import json, sys
for at, line in enumerate(sys.stdin):
    debug = {"marks": [{"x": i % 20, "y": i // 20, "text": str(at + i)} for i in range(${marks})]}
    if ${marks}: print("move", at, file=sys.stderr)
    print(json.dumps({"move": "pass", "debug": debug if ${marks} else None}))'`;

const nodeOn = (cores: string, args: string[], cwd?: string) =>
  promisify(execFile)('taskset', ['-c', cores, process.execPath, ...args], { cwd });

/** Runs `starmaze arena` in a new folder, and times it from the outside. */
async function runArena(cores: string, ...args: string[]) {
  const folder = newFolder();
  symlinkSync(resolve('examples'), join(folder, 'examples'));
  const printPeak =
    'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const startedAt = Date.now();
  const command = ['--import', printPeak, resolve('dist/src/main.js'), 'arena', ...args, '--json'];
  const { stdout } = await nodeOn(cores, command, folder);
  const seconds = (Date.now() - startedAt) / 1000;

  const lines = stdout.trimEnd().split('\n');
  const { items } = JSON.parse(lines.find((line) => line.startsWith('{'))!) as Standings;
  const [id = ''] = readdirSync(join(folder, 'data/runs'));
  const games = join(folder, 'data/runs', id, 'games');
  const files = readdirSync(games).map((name) => readFileSync(join(games, name)));
  const saves = files.map((file) => JSON.parse(String(gunzipSync(file))) as { at: number });
  const begunAt = statSync(join(folder, 'begun'), { throwIfNoEntry: false })?.mtimeMs ?? NaN;
  return {
    seconds,
    movesPerSecond: saves.reduce((moves, { at }) => moves + at, 0) / seconds,
    savedMb: files.reduce((bytes, { length }) => bytes + length, 0) / 1e6,
    peakMb: Number(lines.at(-1)) / 1000,
    forfeits: items.reduce((count, { forfeits }) => count + forfeits, 0),
    secondsToBegin: (begunAt - startedAt) / 1000,
  };
}

async function againstBareLoop(): Promise<void> {
  heading(`The arena on classic against a bare loop (median of ${ROUNDS} rounds, taken in turn)`);
  const [bare, bareOnTwo]: [number[], number[]] = [[], []];
  const [onOne, onTwo, starts]: [number[], number[], number[]] = [[], [], []];
  const onClassic = ['maze', STARTER, '--board-id', 'classic'];
  for (let round = 0; round < ROUNDS; round++) {
    const loop = ['--import', 'tsx', 'bench/speed/peer/bare-loop.ts', STARTER];
    bare.push(Number((await nodeOn(ONE_CORE, loop)).stdout));
    bareOnTwo.push(Number((await nodeOn(TWO_CORES, loop)).stdout));
    onOne.push((await runArena(ONE_CORE, ...onClassic)).movesPerSecond);
    onTwo.push((await runArena(TWO_CORES, ...onClassic)).movesPerSecond);
    starts.push((await runArena(TWO_CORES, 'maze', 'a=[ -f begun ] || >begun')).secondsToBegin);
  }
  figure('the bare loop, on one core', median(bare), 'moves/s');
  figure('the bare loop, on two cores', median(bareOnTwo), 'moves/s');
  figure('the arena, on one core', median(onOne), 'moves/s');
  figure('the arena, on two cores', median(onTwo), 'moves/s');
  figure('on one core against the loop', median(onOne) / median(bare), '×', { atLeast: 0.8 });
  figure('on two cores against the loop on one', median(onTwo) / median(bare), '×', {
    atLeast: 1.6,
  });
  figure('until the first bot runs', median(starts), 's', { atMost: 0.5 });
}

async function wholeRuns(): Promise<void> {
  heading('Whole runs of the arena on two cores (one each)');
  const readme = await runArena(TWO_CORES, 'maze', STARTER);
  figure('maze, 60 games', readme.seconds, 's');
  figure('its files', readme.savedMb, 'MB', { atMost: 2 });
  figure('its peak memory', readme.peakMb, 'MB');
  const long = await runArena(TWO_CORES, 'maze', STARTER, '--seeds', '200');
  figure('maze, 600 games', long.seconds, 's');
  figure('its peak memory', long.peakMb, 'MB');
  const bots = ['python3 examples/bots/galaxy_starter.py', 'example:strong'];
  figure(
    'galaxy, 200 games',
    (await runArena(TWO_CORES, 'galaxy', ...bots, '--seeds', '100')).seconds,
    's',
  );
}

async function drawingBots(): Promise<void> {
  heading('Bots that log and draw, on two cores (one run each)');
  const strong = await runArena(TWO_CORES, 'maze', 'example:strong');
  figure('example:strong, 60 games', strong.seconds, 's');
  figure('its files', strong.savedMb, 'MB');
  for (const marks of [0, 10, 400]) {
    const run = await runArena(TWO_CORES, 'maze', `a=${drawer(marks)}`, '--against=random');
    figure(`${marks} marks a move, 20 games`, run.movesPerSecond, 'moves/s');
    figure('its files', run.savedMb, 'MB');
  }
}

async function thinkingBots(): Promise<void> {
  heading('24 bots that use 0.15 s of processor a turn, on a clock of 1 s and 2 s');
  const clock = ['--turn-timeout-seconds', '1', '--bank-seconds', '2'];
  const bots = times(24, (index) => `bot${index}=${thinker(0.15)}`);
  const args = ['maze', ...bots, ...clock, '--seeds=1', '--against=pack', '--max-moves=10'];
  const serial = await runArena(TWO_CORES, ...args, '--concurrency=1');
  const shared = await runArena(TWO_CORES, ...args);
  figure('one game at a time', serial.seconds, 's');
  figure('by default, on two cores', shared.seconds, 's');
  figure('against one at a time', shared.seconds / serial.seconds, '×', { atMost: 0.55 });
  figure('forfeits', shared.forfeits, '', { atMost: 0 });
}

export async function arena(): Promise<void> {
  await againstBareLoop();
  await wholeRuns();
  await drawingBots();
  await thinkingBots();
}
