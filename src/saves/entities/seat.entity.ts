import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A player's way to a game. It repeats what lists and limits need of the head, under an index. */
@Entity('seats')
export class SeatRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('text') side!: string;
  @Column('text') playerId!: string;
  @Column('text') kind!: string;
  @Column('text') status!: string;
  /** 1 or 0. */
  @Column('integer') running!: number;
  /** Reports up to this one are read. It is kept here, since it is no change to the game. */
  @Column('integer') readSeq!: number;
}
