import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Links a player to a game. It repeats those parts of the head that lists and limits look up. */
@Entity('seats')
export class SeatRow {
  @PrimaryColumn('text') gameId!: string;
  @PrimaryColumn('text') side!: string;
  @Column('text') playerId!: string;
  /** The list that the game is in, as `listOf` names it. */
  @Column('text') kind!: string;
  @Column('text') status!: string;
  /** 1 or 0. */
  @Column('integer') running!: number;
  /** The seat's name for the game, folded by `toSearchText`. */
  @Column('text') searchName!: string;
  /** The sort key of the player's list of games. `ListOrder` lets it lag if that does no harm. */
  @Column('bigint') updatedAt!: number;
  /** Reports up to this `seq` are read. It is not in the head, so marking them adds no version. */
  @Column('integer') readSeq!: number;
}
