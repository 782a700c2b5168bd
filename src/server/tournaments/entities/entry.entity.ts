import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tournament_entries')
export class EntryRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') tournamentId!: string;
  /** Its place in the roster. */
  @Column('integer') position!: number;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) studentId!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  /** The time of day at which its extension ends. */
  @Column('bigint', { nullable: true }) endsAt!: number | null;
  /** Goes into the seeds of its games against built-in opponents, so that its luck is its own. */
  @Column('text', { nullable: true }) luck!: string | null;
  /** 1 if its first `luck` was the student's id, and otherwise 0. */
  @Column('integer') hadLuckOfId!: number;
  /** Like `luck`, for games against entrants. It tells nothing of the student, since rivals share those seeds. */
  @Column('text', { nullable: true }) duelLuck!: string | null;
  /** The latest attempt that it has begun, from 1. */
  @Column('integer') attempt!: number;
  /** An `AttemptResult` for each earlier attempt, as JSON. */
  @Column('text') history!: string;
  /** Null until somebody claims a roster's name. */
  @Column('text', { nullable: true }) playerId!: string | null;
  /** A one-time code. Whoever brings it gets the entry. */
  @Column('text', { nullable: true }) inviteCode!: string | null;
  /** 1 while games of the entry may still show its previous player or name, and otherwise 0. */
  @Column('integer') needsReseating!: number;
  /** In a round robin, the time of day until which others may begin games with this entrant. */
  @Column('bigint') askingUntil!: number;
  /** The `limit` that the entrant last asked with. */
  @Column('integer') gamesAtOnce!: number;
}
