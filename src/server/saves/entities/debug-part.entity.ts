import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PartKind } from '../../../contest/debug/debug-parts.js';

/** A bot's log, drawing or kept answer of one turn. */
@Entity('debug_parts')
export class DebugPartRow {
  @PrimaryColumn('text') gameId!: string;
  /** Who sent or imported it. A later player of the same seat does not see it. */
  @PrimaryColumn('text') playerId!: string;
  @PrimaryColumn('text') side!: string;
  @PrimaryColumn('text') kind!: PartKind;
  /** The bytes of all earlier parts of its kind, deleted ones too. It tells which are the latest. */
  @PrimaryColumn('bigint') start!: number;
  @Column('integer') at!: number;
  /** A `DebugPart` as JSON, which escapes the characters that PostgreSQL cannot store. */
  @Column('text') part!: string;
}
