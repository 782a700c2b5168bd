import { Column, Entity, PrimaryColumn } from 'typeorm';

/** While a tournament is `stopping` or `deleted`, its games are being stopped or erased. */
export type Phase = 'open' | 'running' | 'stopping' | 'finished' | 'deleted';

@Entity('tournaments')
export class TournamentRow {
  @PrimaryColumn('text') id!: string;
  /** Rises with each change to the tournament or its entries, but not with the end of a game. */
  @Column('integer') version!: number;
  @Column('text') organiserId!: string;
  @Column('bigint') createdAt!: number;
  @Column('text') phase!: Phase;
  @Column('integer') gamesTotal!: number;
  @Column('integer') gamesFinished!: number;
  /** The time of day at which `TournamentUpkeep` next has work to do on it. */
  @Column('bigint', { nullable: true }) dueAt!: number | null;
  /** The rules version of all its games. */
  @Column('integer') rulesVersion!: number;
  @Column('text') secret!: string;
  /** The code that admits anybody. A tournament with a roster has none. */
  @Column('text', { nullable: true }) inviteCode!: string | null;
  @Column('text') watchKey!: string;
  /** A `TournamentSetup`, as JSON. */
  @Column('text') setup!: string;
}
