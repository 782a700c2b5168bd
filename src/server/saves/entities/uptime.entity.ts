import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The single row behind `GameClock`. */
@Entity('uptime')
export class UptimeRow {
  @PrimaryColumn('integer') id!: number;
  /** When a server was last known to be up. */
  @Column('bigint') seenAt!: number;
  /** For how many milliseconds, in all, none was. */
  @Column('bigint') downtime!: number;
}
