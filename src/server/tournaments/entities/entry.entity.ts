import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tournament_entries')
export class EntryRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') tournamentId!: string;
  @Column('text') name!: string;
  /** Null until somebody claims a roster's name. */
  @Column('text', { nullable: true }) playerId!: string | null;
  /** A one-time code. Whoever brings it gets the entry. */
  @Column('text', { nullable: true }) inviteCode!: string | null;
  /** 1 while games of the entry may still seat its previous player, and otherwise 0. */
  @Column('integer') needsReseating!: number;
  /** In a round robin, the time of day until which others may begin games with this entrant. */
  @Column('bigint') askingUntil!: number;
  /** The `limit` that the entrant last asked with. */
  @Column('integer') gamesAtOnce!: number;
}
