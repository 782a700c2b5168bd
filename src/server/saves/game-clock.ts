import { Injectable } from '@nestjs/common';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { UptimeRow } from './entities/uptime.entity.js';

const HEARTBEAT_MS = 1000;

/** A gap between heartbeats up to this long counts as a busy server, and the rest as downtime. */
const GRACE_MS = 3000;

/**
 * The time of day, less all the time for which no server was up. Deadlines are kept in it, so
 * galaxies and turn timeouts stand still through an outage, and no row needs rewriting afterwards.
 */
@Injectable()
export class GameClock {
  private last: UptimeRow = { id: 1, seenAt: Date.now(), downtime: 0 };
  /** How far the clock that the servers share is ahead of this one's. */
  private skew = 0;
  /** When the last outage began, and the downtime before it. */
  private lastOutage = { at: -Infinity, downtime: 0 };
  private beating?: Promise<void>;

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    const first = { ...this.last, seenAt: await this.readClock() };
    await this.database.commit(new Change().insertIfAbsent(UptimeRow, first));
    // With no other server up, all the time since the last heartbeat was downtime.
    await this.recordHeartbeat(this.database.isAlone ? 0 : GRACE_MS);
  }

  get downtime(): number {
    return this.last.downtime;
  }

  now(): number {
    return this.last.seenAt + Math.min(this.silence, GRACE_MS) - this.last.downtime;
  }

  /** The time of day at which this clock showed a recent `time`. */
  timeOfDay(time: number): number {
    return time + (time <= this.lastOutage.at ? this.lastOutage.downtime : this.downtime);
  }

  /** Call it often. Once a second it records that a server is up. */
  async heartbeat(): Promise<void> {
    if (Math.abs(this.silence) < HEARTBEAT_MS) return;
    this.beating ??= this.recordHeartbeat(GRACE_MS).finally(() => (this.beating = undefined));
    await this.beating;
  }

  /** Updates the clock after this server was frozen, or it would set deadlines that have passed. */
  async catchUp(): Promise<void> {
    if (this.database.shared && this.silence > GRACE_MS) await this.heartbeat();
  }

  private get silence(): number {
    return Date.now() + this.skew - this.last.seenAt;
  }

  private async recordHeartbeat(grace: number): Promise<void> {
    const { database } = this;
    const stored = await database.read((manager) => manager.findOneByOrFail(UptimeRow, { id: 1 }));
    const seenAt = await this.readClock();
    const gap = seenAt - stored.seenAt;
    // A gap far below zero is a system clock that was set back.
    const downtime = stored.downtime + (gap < -GRACE_MS ? gap : Math.max(0, gap - grace));
    const { affected } = await database.writeAlone((manager) =>
      manager.update(UptimeRow, stored, { seenAt, downtime }),
    );
    if (downtime !== stored.downtime) {
      this.lastOutage = { at: seenAt - downtime, downtime: stored.downtime };
    }
    // If another server's heartbeat came between, the next call reads it.
    this.last = affected ? { id: 1, seenAt, downtime } : stored;
  }

  /**
   * Reads the database's clock. It was read at some time during the query, which bounds `skew` on both
   * sides. `skew` changes only if it is outside those bounds, so a slow query does not disturb it.
   */
  private async readClock(): Promise<number> {
    const asked = Date.now();
    const time = await this.database.time();
    this.skew = Math.min(Math.max(this.skew, time - Date.now()), time - asked);
    return time;
  }
}
