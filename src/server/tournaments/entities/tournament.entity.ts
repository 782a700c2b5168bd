import { Column, Entity, PrimaryColumn } from 'typeorm';

/** While a tournament is `stopping` or `deleted`, its games are being stopped or erased. */
export type Phase = 'open' | 'running' | 'stopping' | 'finished' | 'deleted';

@Entity('tournaments')
export class TournamentRow {
  @PrimaryColumn('text') id!: string;
  /** Rises with each change to the tournament or its entries, but not with the end of a game. */
  @Column('integer') version!: number;
  /** Its owner, whose storage it counts against. */
  @Column('text') organiserId!: string;
  @Column('bigint') createdAt!: number;
  @Column('text') phase!: Phase;
  /** This and the other flags are 1 or 0. */
  @Column('integer') hasStarted!: number;
  /** Whether the end of its last game finishes it. */
  @Column('integer') finishesWhenPlayed!: number;
  /** When an organiser finished it. From then on, only those with an extension can play. */
  @Column('bigint', { nullable: true }) closedAt!: number | null;
  @Column('text') standings!: 'named' | 'anonymous';
  @Column('integer') secretShown!: number;
  @Column('integer') attempts!: number;
  /** This and `gamesFinished` count only each entry's latest attempt. */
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
