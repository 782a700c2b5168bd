import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The engine's state after a step, as `packSnapshot` writes it. It only shortens replays. */
@Entity('snapshots')
export class SnapshotRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('integer') step!: number;
  @Column('integer') at!: number;
  @Column('text') state!: string;
}
