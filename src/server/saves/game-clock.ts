import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Change } from '../database/change.js';
import { Database } from '../database/database.js';
import { UptimeRow } from './entities/uptime.entity.js';

const HEARTBEAT_MS = 1000;
/** A heartbeat may wait behind other writes. The clock runs on for this long after the last one. */
const MAX_SILENCE_MS = 3000;
/** A process that has run nothing for this long was frozen. */
const FROZEN_MS = 250;
/** How long clients take to come back after an outage, since they pause between their attempts. */
export const RECOVERY_MS = 2500;

/**
 * The time of day, less all the time for which no server could take a move. Deadlines are kept in it,
 * so galaxies and turn timeouts stand still through an outage, and no row needs rewriting afterwards.
 */
@Injectable()
export class GameClock {
  private last: UptimeRow = { id: 1, seenAt: Date.now(), downtime: 0 };
  /** How far the clock that the servers share is ahead of this one's. */
  private skew = 0;
  /** The time of day, on the shared clock, at the last `countOutage`. */
  private ranAt = Infinity;
  /** For how many milliseconds this server has been down since the last heartbeat. */
  private unrecorded = 0;
  /** When the last outage began, and the downtime before it. */
  private lastOutage = { at: -Infinity, downtime: 0 };
  private beating?: Promise<void>;

  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    this.last.seenAt = await this.readClock();
    await this.database.commit(new Change().insertIfAbsent(UptimeRow, this.last));
    // With no other server up, all the time since the last heartbeat was downtime.
    await this.recordHeartbeat(this.database.isAlone ? 0 : MAX_SILENCE_MS);
  }

  get downtime(): number {
    return this.last.downtime;
  }

  now(): number {
    this.countOutage();
    return this.ranAt - this.unrecorded - this.last.downtime;
  }

  /** The time of day at which this clock showed a recent `time`. */
  timeOfDay(time: number): number {
    return time + (time <= this.lastOutage.at ? this.lastOutage.downtime : this.downtime);
  }

  /** Call it often. It records that a server is up: once a second, and at once after an outage. */
  async heartbeat(): Promise<void> {
    this.countOutage();
    const silence = this.ranAt - this.last.seenAt;
    if (Math.abs(silence) < HEARTBEAT_MS && this.unrecorded === 0) return;
    this.beating ??= this.recordHeartbeat(MAX_SILENCE_MS).finally(() => (this.beating = undefined));
    await this.beating;
  }

  /** Other servers have gone on while this one was down, so it would set deadlines that have passed. */
  async catchUp(): Promise<void> {
    this.countOutage();
    if (this.database.shared && this.unrecorded > 0) await this.heartbeat();
  }

  /** Counts any time for which the process was frozen or could not write. */
  @Interval(FROZEN_MS / 10)
  countOutage(): void {
    const time = Date.now() + this.skew;
    if (time - this.ranAt > FROZEN_MS) this.unrecorded += time - this.ranAt;
    // A write may hang before it fails, so such an outage counts from the last heartbeat.
    const grace = this.database.msSinceFailure < RECOVERY_MS ? 0 : MAX_SILENCE_MS;
    this.unrecorded = Math.max(this.unrecorded, time - this.last.seenAt - grace);
    this.ranAt = time;
  }

  /** @param grace how much of the time since any server's last heartbeat may count as uptime */
  private async recordHeartbeat(grace: number): Promise<void> {
    const { database } = this;
    const stored = await database.read((manager) => manager.findOneByOrFail(UptimeRow, { id: 1 }));
    await this.readClock();
    this.countOutage();
    const { ranAt: seenAt, unrecorded } = this;
    const gap = seenAt - stored.seenAt;
    // A gap far below zero is a system clock that was set back.
    const lost = gap < -MAX_SILENCE_MS ? gap : Math.max(0, gap - grace, Math.min(gap, unrecorded));
    const downtime = stored.downtime + lost;
    const { affected } = await database.writeAlone((manager) =>
      manager.update(UptimeRow, stored, { seenAt, downtime }),
    );
    // Another server's heartbeat came between.
    if (!affected) return this.recordHeartbeat(grace);
    if (lost !== 0) this.lastOutage = { at: seenAt - downtime, downtime: stored.downtime };
    this.last = { id: 1, seenAt, downtime };
    this.unrecorded -= unrecorded;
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
