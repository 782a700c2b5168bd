import {
  createPostgresDatabase,
  findPostgres,
  PostgresCluster,
} from '../../scripts/postgres-cluster.js';
import { movesPerSecond } from './moves.js';
import { mostHeld, printLoads, raiseLoad } from './realtime.js';
import { times } from './support/measure.js';
import { startStarmaze, using } from './support/processes.js';
import { figure, heading } from './support/report.js';

/** The same loads as on SQLite, dealt evenly to the servers. */
export async function postgres(): Promise<void> {
  heading('PostgreSQL, on the same machine');
  if (!findPostgres()) {
    console.log('  Skipped: PostgreSQL is not installed.');
    return;
  }
  const cluster = await PostgresCluster.create();
  try {
    for (const [servers, label] of [
      [1, 'one server'],
      [2, 'two servers'],
    ] as const) {
      const onFreshDatabase = async <T>(measure: (urls: string[]) => Promise<T>) => {
        const { url } = await createPostgresDatabase(cluster.url);
        return using(
          times(servers, () => startStarmaze(url)),
          measure,
        );
      };
      figure(`${label}: single maze moves`, await onFreshDatabase(movesPerSecond), 'moves/s');
      const loads = await onFreshDatabase(raiseLoad);
      figure(`${label}: most held, in steps of 1,000`, mostHeld(loads), 'galaxies');
      printLoads(loads);
    }
  } finally {
    await cluster.dispose();
  }
}
