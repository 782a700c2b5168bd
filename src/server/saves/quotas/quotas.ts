import { Inject, Injectable } from '@nestjs/common';
import { Like, Not, type FindOptionsWhere } from 'typeorm';
import { Limits } from '../../config/limits.js';
import { SETTINGS_TOKEN, type Settings } from '../../config/settings.js';
import { Database } from '../../database/database.js';
import { Problem } from '../../errors/problem.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import type { RequestContext } from '../../runtime/request-context.js';
import { SeatRow } from '../entities/seat.entity.js';
import { listOf } from '../seat-index.js';

/** The limits on how many games a player has. */
@Injectable()
export class Quotas {
  private readonly queue: KeyedQueue;

  constructor(
    private readonly database: Database,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    limits: Limits,
  ) {
    this.queue = new KeyedQueue('your quotas', { maxWaiting: limits.waitingRequests });
  }

  /** Check a quota and commit inside `work`, or concurrent requests could all pass the check. */
  exclusively<R>(context: RequestContext, work: () => Promise<R>): Promise<R> {
    return this.queue.run(context.me.id, context, work);
  }

  /** Hosted games do not count. */
  async checkGames(playerId: string): Promise<void> {
    const { maxGames } = this.settings;
    if ((await this.countSeats({ playerId, kind: Not(Like(listOf('%', '%'))) })) < maxGames) return;
    throw new Problem('limit-reached', `you have ${maxGames} saved games; delete one first`);
  }

  async checkRunning(playerId: string): Promise<void> {
    const { maxRunningGalaxies: max } = this.settings;
    if ((await this.countSeats({ playerId, running: 1 })) < max) return;
    throw new Problem(
      'limit-reached',
      `you have ${max} real-time galaxies running; pause one first`,
    );
  }

  /** TypeORM's own `count` counts distinct keys, which takes many times as long. */
  private async countSeats(where: FindOptionsWhere<SeatRow>): Promise<number> {
    const row = await this.database.read((manager) =>
      manager
        .createQueryBuilder(SeatRow, 'seat')
        .select('COUNT(*)', 'count')
        .where(where)
        .getRawOne<{ count: number }>(),
    );
    return row?.count ?? 0;
  }
}
