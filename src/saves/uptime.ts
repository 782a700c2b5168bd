import { Injectable } from '@nestjs/common';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { UptimeRow } from './entities/uptime.entity.js';

const BEAT_MS = 1000;

/** A silence up to this long is a busy server. What goes beyond it is downtime. */
const GRACE_MS = 3000;

/**
 * The time of day, less all the time for which no server was up. Deadlines are kept in it, so
 * galaxies and turn timeouts stand still through an outage, and no row needs rewriting afterwards.
 */
@Injectable()
export class Uptime {
  private last: UptimeRow = { id: 1, seenAt: Date.now(), downtime: 0 };

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    await this.database.commit(new Change().insertIfAbsent(UptimeRow, this.last));
    // Where there are no other servers, all the time since the last beat was downtime.
    await this.record(this.database.shared ? GRACE_MS : 0);
  }

  get downtime(): number {
    return this.last.downtime;
  }

  now(): number {
    return Math.min(Date.now(), this.last.seenAt + GRACE_MS) - this.last.downtime;
  }

  /** Call it often. Once a second it records that a server is up. */
  async beat(): Promise<void> {
    if (Math.abs(Date.now() - this.last.seenAt) >= BEAT_MS) await this.record(GRACE_MS);
  }

  private async record(grace: number): Promise<void> {
    this.last = await this.database.writeAlone(async (manager) => {
      const stored = await manager.findOneByOrFail(UptimeRow, { id: 1 });
      const seenAt = Date.now();
      const gap = seenAt - stored.seenAt;
      // A gap far below zero is a system clock that was set back.
      const downtime = stored.downtime + (gap < -GRACE_MS ? gap : Math.max(0, gap - grace));
      const { affected } = await manager.update(UptimeRow, stored, { seenAt, downtime });
      // If another server's beat came between, the next call reads it.
      return affected ? { id: 1, seenAt, downtime } : stored;
    });
  }
}
