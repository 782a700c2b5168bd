import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FixtureOutcome } from '../../../contest/tournament.js';

/**
 * - `superseded`: it was finished in an attempt that is no longer the entry's latest.
 * - `void`: it counts nowhere, and its fixture is played again. Until its game is stopped, it is `voiding`.
 * - `reopened`: it was stopped, and is void since there is more time. It counts again if that goes unused.
 * - `removed`: it has lost one of its entries, and its game is about to be erased.
 */
export const MATCH_STATUSES = [
  'playing',
  'finished',
  'superseded',
  'reopened',
  'voiding',
  'void',
  'removed',
] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

/** A fixture that has begun. Its primary key lets the fixture have only one game that is not void. */
@Entity('tournament_matches')
export class MatchRow {
  @PrimaryColumn('text') entryId!: string;
  @PrimaryColumn('text') opponent!: string;
  @PrimaryColumn('integer') round!: number;
  /** The time of day at which it became void, or else 0. */
  @PrimaryColumn('bigint') voidedAt!: number;
  @Column('text') tournamentId!: string;
  @Column('text') gameId!: string;
  /** The game's lasting watch key. */
  @Column('text') watchKey!: string;
  @Column('text') status!: MatchStatus;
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
  /** What each side's bot said on giving up, and the id of the player who sent it. */
  @Column('simple-json') notes!: {
    entry?: string;
    entryBy?: string | null;
    opponent?: string;
    opponentBy?: string | null;
  };
}
