import pLimit from 'p-limit';
import type { DataSource, QueryRunner } from 'typeorm';
import { WriteConflict } from '../errors.js';
import { POOL_SIZE, withRunner } from './connect.js';

/**
 * Lets a server that keeps losing the race for a topic have it alone. A reservation is an advisory
 * lock, so it is granted in order of asking, and lapses with the transaction of a frozen holder.
 * It only gives fairness. The check of versions is what keeps writes correct.
 */
export class Reservations {
  private readonly held = new Set<string>();
  /** Reservations may use under half of the pool, since each holder needs a second connection. */
  private readonly limit = pLimit(POOL_SIZE / 2 - 1);

  constructor(private readonly source: DataSource) {}

  /** `work` runs even if the reservation fails, and may then lose the race again. */
  hold<T>(topic: string, work: () => Promise<T>): Promise<T> {
    const use = async (runner: QueryRunner) => {
      await runner
        .query('BEGIN')
        .then(() => runner.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [topic]))
        .catch(() => undefined);
      this.held.add(topic);
      try {
        return await work();
      } finally {
        this.held.delete(topic);
        await runner.query('ROLLBACK').catch(() => undefined);
      }
    };
    return this.limit(() => withRunner(this.source, use));
  }

  /**
   * Throws a `WriteConflict` if another server holds or awaits one of the topics. It sends the
   * transaction's notice as well, to save a round trip.
   */
  async checkAndNotify(
    runner: QueryRunner,
    topics: string[],
    notice: [channel: string, text: string],
  ) {
    const [row] = await runner.manager.query<{ reserved: string[] }[]>(
      `SELECT pg_notify($2, $3), ARRAY(
         SELECT topic FROM unnest($1::text[]) AS topic
         WHERE NOT pg_try_advisory_xact_lock_shared(hashtextextended(topic, 0))
       ) AS reserved`,
      [topics.filter((topic) => !this.held.has(topic)), ...notice],
    );
    if (row?.reserved.length) throw new WriteConflict('another server is next', row.reserved);
  }
}
