import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FixtureOutcome } from '../../../contest/tournament.js';

/** A fixture that has begun. Its primary key lets only one game be created for the fixture. */
@Entity('tournament_matches')
export class MatchRow {
  @PrimaryColumn('text') entryId!: string;
  @PrimaryColumn('text') opponent!: string;
  @PrimaryColumn('integer') round!: number;
  @Column('text') tournamentId!: string;
  @Column('text') gameId!: string;
  /** The game's lasting watch key. */
  @Column('text') watchKey!: string;
  /** A `removed` match has lost one of its entries, and its game is about to be erased. */
  @Column('text') status!: 'playing' | 'finished' | 'removed';
  @Column('text', { nullable: true }) outcome!: FixtureOutcome | null;
  /** It is null in a game that has no score. */
  @Column('integer', { nullable: true }) score!: number | null;
  @Column('double precision', { nullable: true }) secondScore!: number | null;
  @Column('text', { nullable: true }) endReason!: string | null;
  /** The entry's `PlayedOutput`. Both are 0 in a game that has no output. */
  @Column('double precision') playedPart!: number;
  @Column('double precision') playedShare!: number;
  /** How long each side took over all its turns, and how many turns those were. */
  @Column('bigint') entryMs!: number;
  @Column('integer') entryTurns!: number;
  @Column('bigint') opponentMs!: number;
  @Column('integer') opponentTurns!: number;
  @Column('simple-json') notes!: { entry?: string; opponent?: string };
}
