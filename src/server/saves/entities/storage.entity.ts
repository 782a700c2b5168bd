import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Roughly how many bytes a player has stored for one item. */
@Entity('storage')
export class StorageRow {
  /** The id of a game or a board, or a name for a game's logs or for one hour's idempotency keys. */
  @PrimaryColumn('text') item!: string;
  @PrimaryColumn('text') playerId!: string;
  @Column('bigint') bytes!: number;
}
