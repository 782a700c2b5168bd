import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A step that was a command. Any step without a row was a tick, so a quiet cycle adds nothing. */
@Entity('journal')
export class JournalRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('integer') step!: number;
  /** An `Entry`, as JSON with sorted keys: the very text that a save file holds and hashes. */
  @Column('text') entry!: string;
}
