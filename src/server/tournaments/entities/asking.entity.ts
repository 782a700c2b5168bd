import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { AskingPeriod } from '../../../contest/tournament.js';

/** When an entrant of a round robin was asking for turns, which decides who forfeits an unplayed game. */
@Entity('tournament_asking')
export class AskingRow implements AskingPeriod {
  @PrimaryColumn('text') entryId!: string;
  @PrimaryColumn('bigint') since!: number;
  @Column('bigint') lastCall!: number;
  @Column('bigint') until!: number;
}
