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
  /** It sorts the player's games by their last change. `ListOrder` lets it lag if that does no harm. */
  @Column('bigint') updatedAt!: number;
  /** Reports up to this one are read. It is kept here, since it is no change to the game. */
  @Column('integer') readSeq!: number;
}
