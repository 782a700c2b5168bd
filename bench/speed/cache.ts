import { setTimeout } from 'node:timers/promises';
import { LOCKSTEP } from './support/api.js';
import { register, type Connection } from './support/connection.js';
import { crowdedGalaxy, LARGEST, largestMazes, runGalaxy } from './support/hard-cases.js';
import { metric } from './support/measure.js';
import { newSqliteUrl, startNode, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

const COLLECT_OFTEN = ['--expose-gc', '--import=data:text/javascript,setInterval(gc,500).unref()'];

/** Each gives a function that adds one more game of its kind to the cache. */
type Maker = (red: Connection, blue: Connection) => Promise<() => Promise<unknown>>;

const forksOf =
  (settings: object, cycles: number): Maker =>
  async (red, blue) => {
    const path = await runGalaxy([red, blue], settings, cycles);
    // Import, so that each game has its own copy of the map, as it has when it is loaded.
    const save = String(await red.send('GET', `${path}/export`));
    return () => red.send('POST', '/v1/galaxies/import', save);
  };

const newGames =
  (path: string, settings: object): Maker =>
  (red) =>
    Promise.resolve(() => red.post(path, settings));

const CASES: Record<string, [games: number, make: Maker]> = {
  'mazes on classic': [1000, newGames('/v1/maze-games', { startScreen: 5 })],
  'mazes on 128 × 128': [40, largestMazes],
  'default galaxies': [500, newGames('/v1/galaxies', { clock: LOCKSTEP })],
  '8 × 10 under fog': [
    150,
    newGames('/v1/galaxies', { ...LARGEST, visibility: 'fog', clock: LOCKSTEP }),
  ],
  '5,000 fleets': [15, forksOf(crowdedGalaxy(false), 0)],
  '5,000 fleets that have destroyed each other': [30, forksOf(crowdedGalaxy(true), 300)],
};

async function sizes(url: string): Promise<{ estimate: number; heap: number }> {
  await setTimeout(1200);
  const of = (name: string) => metric([url], name);
  const heap =
    (await of('nodejs_heap_size_used_bytes')) + (await of('nodejs_external_memory_bytes'));
  return { estimate: await of('starmaze_cache_bytes'), heap };
}

export async function cache(): Promise<void> {
  heading("Memory that cached games really take, over the cache's estimate");
  const env = { PORT: '0', RATE_LIMIT: '0', CACHE_MB: '2048', DATABASE_URL: newSqliteUrl() };
  await using([startNode([...COLLECT_OFTEN, 'dist/src/main.js'], env)], async ([url]) => {
    for (const [what, [games, make]] of Object.entries(CASES)) {
      const add = await make(await register(url!), await register(url!));
      for (let game = 0; game < games / 5; game++) await add();
      const before = await sizes(url!);
      for (let game = 0; game < games; game++) await add();
      const after = await sizes(url!);
      const ratio = (after.heap - before.heap) / (after.estimate - before.estimate);
      figure(what, ratio, '×', ratio < 1 ? { atLeast: 0.5 } : { atMost: 2 });
    }
  });
}
