import { setTimeout } from 'node:timers/promises';
import { Random } from '../../src/engine/random.js';
import { longWork } from './long-work.js';
import { wanderer } from './moves.js';
import type { Galaxy } from './support/api.js';
import { register } from './support/connection.js';
import { median, metric, millisecondsOf, percentile } from './support/measure.js';
import { newSqliteUrl, startNode, using } from './support/processes.js';
import { figure, heading } from './support/report.js';
import { behaviours, CONNECTIONS, during } from './wild-player.js';

const WATCH_MS = 6000;
const SECONDS_PER_CYCLE = 0.05;
/** The server is idle once it uses less than this share of a core. */
const IDLE = 0.15;

/** Plays against four `pack` ghosts, with a short pause to think, and runs a real-time galaxy. */
async function bystander(url: string) {
  const [player, mover] = [await register(url), await wanderer(url, 1)];
  const random = new Random(1);
  const { id } = await player.post<{ id: string }>('/v1/maze-games');
  const save = String(await player.send('GET', `/v1/maze-games/${id}/export`));

  return async function watch() {
    const clock = { mode: 'realtime', secondsPerCycle: SECONDS_PER_CYCLE };
    const war = `/v1/galaxies/${(await player.post<Galaxy>('/v1/galaxies', { seed: 1, clock })).id}`;
    const start = performance.now();
    const moves: number[] = [];
    while (performance.now() - start < WATCH_MS) {
      moves.push(await millisecondsOf(() => mover.move()));
      await setTimeout(random.below(20));
    }
    const due = Math.floor((performance.now() - start) / (1000 * SECONDS_PER_CYCLE));
    const { cycle } = await player.post<Galaxy>(`${war}/pause`);
    const importMs = await millisecondsOf(() => player.send('POST', '/v1/maze-games/import', save));
    return { moves, cyclesRun: Math.min(100, (100 * cycle) / due), importMs };
  };
}

async function secondsUntilIdle(url: string): Promise<number> {
  const used = () => metric([url], 'process_cpu_seconds_total');
  const start = performance.now();
  for (let before = await used(); performance.now() - start < 60_000;) {
    const since = performance.now();
    await setTimeout(500);
    const after = await used();
    if (after - before < (IDLE * (performance.now() - since)) / 1000) return (since - start) / 1000;
    before = after;
  }
  return Infinity;
}

async function wildPlayer(): Promise<void> {
  const env = { PORT: '0', DATABASE_URL: newSqliteUrl() };
  const server = startNode(['--max-old-space-size=512', 'dist/src/main.js'], env);
  await using([server], async ([url]) => {
    const all = await behaviours(url!);
    const watch = await bystander(url!);
    for (let warmUp = 0; warmUp < 3; warmUp++) await watch();

    for (const [what, behaviour] of Object.entries(all)) {
      const quiet = median((await watch()).moves);
      const { moves, cyclesRun, importMs } = await during(url!, behaviour, watch);
      heading(`Beside ${CONNECTIONS} connections with ${what}`);
      figure('median move on the quiet server, just before', quiet, 'ms');
      figure('median move, against the quiet one', median(moves) / quiet, '×', { atMost: 4 });
      figure('move at p99', percentile(moves, 99), 'ms');
      figure('due cycles run', cyclesRun, '%', { atLeast: 95 });
      figure('an import', importMs, 'ms');
      figure('idle after the player has left', await secondsUntilIdle(url!), 's', { atMost: 5 });
    }
  });
}

export async function fairShares(): Promise<void> {
  await wildPlayer();
  await longWork();
}
