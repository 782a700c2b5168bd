import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The engine's state after a step, as JSON. It only shortens replays: the journal is the truth. */
@Entity('snapshots')
export class SnapshotRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('integer') step!: number;
  @Column('integer') at!: number;
  @Column('text') state!: string;
}
