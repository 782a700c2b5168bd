import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What an organiser changed. It keeps the names as they were then. */
@Entity('tournament_changes')
export class ChangeRow {
  @PrimaryColumn('text') tournamentId!: string;
  /** The version of the tournament that the change made. */
  @PrimaryColumn('integer') version!: number;
  @Column('bigint') at!: number;
  @Column('text') playerId!: string;
  @Column('text') playerName!: string;
  @Column('text') action!: string;
  @Column('text', { nullable: true }) entryId!: string | null;
  @Column('text', { nullable: true }) entryName!: string | null;
  @Column('text') summary!: string;
}
