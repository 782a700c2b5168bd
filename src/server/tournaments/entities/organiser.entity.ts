import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A tournament's owner, an assistant, or an invitation to become one. */
@Entity('tournament_organisers')
export class OrganiserRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') tournamentId!: string;
  /** Null until somebody brings the code. */
  @Column('text', { nullable: true }) playerId!: string | null;
  @Column('text', { nullable: true }) inviteCode!: string | null;
  @Column('bigint') createdAt!: number;
}
